cpm: 80
cycles: 1
layers:
  alarm: {notes: a5 ~ a5 ~ d5@4, wave: square, lpf: 2600, gain: 0.4}
