cpm: 480
cycles: 1
layers:
  hop: {notes: g4, wave: square, sweep: 10, lpf: 2500, sustain: 0.4, gain: 0.14}
