cpm: 260
cycles: 1
layers:
  sack: {notes: a2, decay: 0.2, sustain: 0, sweep: -11, sweep_time: 0.08, gain: 0.55}
  dust: {notes: x, wave: noise, decay: 0.1, sustain: 0, lpf: 450, gain: 0.6}
