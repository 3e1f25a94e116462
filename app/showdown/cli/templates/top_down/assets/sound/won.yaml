cpm: 20
cycles: 1
layers:
  tune: {notes: "[d5 f#5 a5] [d6 _ b5] d6@2", wave: square, lpf: 2400, sustain: 0.4, release: 0.6, gain: 0.16, reverb: 0.4}
  chords: {notes: "[d3,a3,f#4] [g3,b3,g4] [d3,a3,f#4]@2", wave: triangle, release: 0.6, gain: 0.16}
