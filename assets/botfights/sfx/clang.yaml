cpm: 90
cycles: 1
layers:
  pan: {notes: "[64,70.4,77.7:0.7,87.3:0.6,94.6:0.4]", wave: triangle, attack: 0, decay: 0.65, sustain: 0, gain: 0.15}
  strike: {notes: x, wave: noise, decay: 0.05, sustain: 0, hpf: 2200, gain: 0.2}
