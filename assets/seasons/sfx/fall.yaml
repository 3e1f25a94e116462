cpm: 85
cycles: 1
layers:
  droop: {notes: b4 a4 f4 c4@3, wave: square, sweep: -2, lpf: 1700, gain: 0.2}
  puff: {notes: x, wave: noise, decay: 0.25, sustain: 0, lpf: 3000, lpf_sweep: -3, gain: 0.3}
