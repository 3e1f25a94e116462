cpm: 260
cycles: 1
layers:
  blip: {notes: a4 d5, wave: square, decay: 0.07, sustain: 0, lpf: 2200, gain: 0.14}
