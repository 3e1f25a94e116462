cpm: 300
cycles: 1
layers:
  hop: {notes: e4, wave: square, decay: 0.14, sustain: 0, sweep: 10, sweep_time: 0.11, lpf: 2600, gain: 0.3}
