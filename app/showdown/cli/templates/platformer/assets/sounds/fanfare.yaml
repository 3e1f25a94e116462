cpm: 60
cycles: 1
layers:
  tune: {notes: c5 e5 g5 c6@2 g5 c6@3, wave: square, lpf: 3500, sustain: 0.5, gain: 0.16, reverb: 0.2}
  bass: {notes: c3@3 e3@3 g3@3, wave: triangle, gain: 0.3}
