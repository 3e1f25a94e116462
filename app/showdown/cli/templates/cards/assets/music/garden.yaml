# A lullaby in waltz time, with one bar to a cycle.
cpm: 32
layers:
  tune:
    notes: "<[e5 g5 c6] [b5@2 g5] [a5 g5 f5] [e5@2 c5] [d5 f5 a5] [g5 e5 c5] [d5 e5 b4] [c5@2 ~]>"
    wave: triangle
    decay: 0.5
    sustain: 0.2
    release: 0.3
    gain: 0.26
    reverb: 0.4
  chords:
    notes: "<[~ [e4,g4]!2] [~ [e4,g4]!2] [~ [f4,a4]!2] [~ [e4,a4]!2] [~ [f4,a4]!2] [~ [e4,g4]!2] [~ [d4,f4]!2] [~ [e4,g4] ~]>"
    decay: 0.3
    sustain: 0
    gain: 0.11
    reverb: 0.3
  bass: {notes: "<c3 e3 f2 a2 d3 c3 g2 c3>", wave: triangle, decay: 0.8, sustain: 0.3, gain: 0.26}
