cpm: 330
cycles: 1
layers:
  ding: {notes: g5 c6@2, wave: square, lpf: 5000, sustain: 0.3, release: 0.15, gain: 0.13}
