cpm: 340
cycles: 1
layers:
  bolt: {notes: a6, wave: square, decay: 0.17, sustain: 0, sweep: -28, lpf: 6000, gain: 0.4}
