cpm: 42
cycles: 1
layers:
  tune: {notes: f4 a4 c5 f5@2 d5 e5 f5 a5@4, wave: square, lpf: 3000, release: 0.25, gain: 0.17, reverb: 0.25}
  chords: {notes: "[f3,a3,c4]@5 [bb3,d4]@3 [f3,c4,f4]@4", wave: triangle, release: 0.3, gain: 0.16}
