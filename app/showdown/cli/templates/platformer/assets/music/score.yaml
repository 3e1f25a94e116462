# The game plays theme.ogg, which was recorded from this score. To hear it: showdown audio play music/score.yaml
cpm: 32                 # a bar to a cycle, so the 16 bars take 30 seconds
delay_time: 0.1875
delay_feedback: 0.25
layers:
  tune:
    notes: >-
      <[e5 _ g5 e5 c5 _ d5 e5] [d5 _ b4 g4 _ ~ g4 b4] [c5 _ e5 c5 a4 _ b4 c5] [a4 _ f4 a4 g4 _ ~ ~]
      [e5 _ g5 e5 c6 _ b5 a5] [g5 _ e5 b4 _ ~ e5 g5] [a5 _ f5 d5 g5 _ d5 b4] [c5 _ _ _ ~ c5 d5 e5]
      [f5 _ _ a5 _ _ c6 _] [b5 _ _ g5 _ _ d5 _] [e5 g5 b5 g5 e5 _ d5 e5] [c5 _ _ a4 _ ~ c5 e5]
      [f5 _ _ a5 _ _ f5 _] [e5 _ _ g5 _ _ c6 _] [a5 g5 f5 e5 d5 _ a4 c5] [b4 _ d5 _ g5 _ ~ ~]>
    wave: square
    lpf: 2600
    sustain: 0.5
    legato: 0.85
    gain: 0.16
    delay: 0.25
  chords:
    notes: >-
      <[~ [e4,g4]]*4 [~ [d4,g4]]*4 [~ [c4,e4]]*4 [~ [c4,f4]]*4 [~ [e4,g4]]*4 [~ [e4,g4]]*4 [~ [d4,f4]]*4 [~ [e4,g4]]*4
      [f4 a4 c5 a4]*2 [g4 b4 d5 b4]*2 [e4 g4 b4 g4]*2 [e4 a4 c5 a4]*2
      [d4 f4 a4 f4]*2 [e4 g4 c5 g4]*2 [d4 f4 a4 f4]*2 [d4 g4 b4 g4]*2>
    wave: triangle
    sustain: 0.2
    legato: 0.6
    gain: 0.16
    pan: 0.35
  bass:
    notes: <c3 g2 a2 f2 c3 e2 [d3 g2] c3 f2 g2 e2 a2 d3 c3 f2 g2>
    wave: triangle
    decay: 0.5
    sustain: 0.4
    legato: 0.9
    gain: 0.36
  kick: {notes: c3 ~ ~ c3 c3 ~ ~ ~, sweep: -18, sweep_time: 0.08, decay: 0.12, sustain: 0, gain: 0.35}
  snare: {notes: ~ x ~ x, wave: noise, decay: 0.09, sustain: 0, hpf: 1500, lpf: 6000, gain: 0.13}
  shaker: {notes: "[x:0.5 x]*4", wave: noise, decay: 0.03, sustain: 0, hpf: 7000, gain: 0.07, pan: 0.65}
