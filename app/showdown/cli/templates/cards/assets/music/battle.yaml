# A jig on tiptoe, with one bar to a cycle.
cpm: 46
layers:
  tune:
    notes: >-
      <[a4 ~ c5 e5 ~ c5] [d5 c5 b4 g4@2 ~] [a4 ~ c5 f5 ~ e5] [e5 d5 c5 b4@2 ~]
      [a4 c5 e5 a5 ~ e5] [g5 ~ d5 b4 c5 d5] [c5 ~ a4 b4 ~ g#4] [a4@2 ~ ~ ~ e4]>
    wave: square
    lpf: 1700
    decay: 0.18
    sustain: 0.2
    gain: 0.12
    reverb: 0.25
  chords: {notes: "<[~ ~ [c4,e4]]*2 [~ ~ [b3,d4]]*2 [~ ~ [a3,c4]]*2 [~ ~ [b3,e4]]*2>", wave: triangle, sustain: 0, gain: 0.12}
  bass: {notes: "<[a2 e2] [g2 d2] [f2 c3] [e2 b2]>", wave: triangle, decay: 0.3, sustain: 0.3, gain: 0.3}
  brush: {notes: "[x ~ x:0.5]*2", wave: noise, decay: 0.04, sustain: 0, hpf: 6000, gain: 0.07}
