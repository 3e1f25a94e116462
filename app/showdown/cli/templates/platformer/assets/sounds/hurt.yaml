cpm: 130
cycles: 1
layers:
  fall: {notes: g4 e4 c#4 g3@2, wave: square, sweep: -2, lpf: 1800, gain: 0.18}
