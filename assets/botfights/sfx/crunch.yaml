cpm: 210
cycles: 1
layers:
  grit: {notes: "x [x:0.5 x] x:0.4 [x:0.9 x:0.6] x:0.3", wave: noise, attack: 0, decay: 0.05, sustain: 0,
    lpf: 4500 2200 3600 1500, resonance: 2, gain: 0.6}
