cpm: 55
cycles: 1
layers:
  quake: {notes: x:0.6 x x:0.7 x x:0.5 x:0.3, wave: noise, attack: 0.06, release: 0.25, lpf: 170, resonance: 3, gain: 1}
  ground: {notes: "[31,33.3]", wave: triangle, attack: 0.2, decay: 1, sustain: 0.2, release: 0.2, gain: 0.2}
