cpm: 170
cycles: 1
layers:
  rise: {notes: c5 e5 g5 b5 d6 g6, wave: square, decay: 0.08, sustain: 0.2, lpf: 3800, gain: 0.3}
