# Swung seaside-organ rag in A flat. A cycle is a bar, counted in twelve.
cpm: 38
layers:
  lead:
    notes: &tune >-
      <[c5@2 eb5 f5@2 eb5@3 c5 ab4@3] [g4@2 c5 e5@2 g5@4 ~@3] [a5@2 f5 g5@2 f5@3 eb5 c5@3] [a4@2 c5 ~@2 f5@4 ~@2 eb5]
       [d5@2 f5 g5@2 f5@3 d5 bb4@3] [db5@2 eb5 g5@2 bb5@4 g5@3] [ab5@2 eb5 c5@2 f5@3 e5 eb5@3] [bb4@5 ~ ~@2 g4 bb4@2 b4]
       [c5@2 eb5 f5@2 eb5@3 c5 ab4@3] [c5@2 eb5 gb5@2 ab5@4 ~@3]
       [f5@2 ab5 bb5@2 ab5@3 f5 db5@3] [d5@2 f5 ab5@2 b5@4 ~@3]
       [c6@3 ab5@2 eb5@3 f5 ab5@3] [a5@3 f5@2 c5@3 eb5 f5@3] [d5@2 f5 ~@2 bb4 db5@2 eb5 g5@3] [ab5 ~ ab4 ~]>
    wave: square
    attack: 0.01
    sustain: 0.9
    legato: 0.8
    lpf: 2200
    gain: 0.11
    pan: 0.45
    reverb: 0.25
  # Slightly sharp, so that it beats against the lead as a fairground organ does.
  pipes: {notes: *tune, transpose: 0.12, wave: triangle, attack: 0.02, legato: 0.8, gain: 0.09, pan: 0.65}
  piccolo: {notes: *tune, transpose: 12, attack: 0.015, legato: 0.7, gain: 0.04, pan: 0.6}
  chords:
    notes: >-
      <[~ [ab3,c4,eb4]]*2 [~ [bb3,c4,e4]]*2 [~ [a3,c4,eb4]]*2 [~ [a3,eb4,f4]]*2
       [~ [ab3,d4,f4]]*2 [~ [g3,db4,eb4]]*2 [~ [ab3,c4,eb4]]*2 [~ [g3,db4,eb4]]*2
       [~ [ab3,c4,eb4]]*2 [~ [ab3,c4,gb4]]*2 [~ [ab3,db4,f4]]*2 [~ [ab3,b3,f4]]*2
       [~ [ab3,c4,eb4]]*2 [~ [a3,c4,eb4]]*2 [~ [ab3,d4,f4] ~ [g3,db4,eb4]] [~ [ab3,c4,eb4] [ab3,c4,eb4] ~]>
    wave: square
    legato: 0.45
    lpf: 1300
    gain: 0.075
    pan: 0.3
    reverb: 0.2
  bass:
    notes: >-
      <[ab2 ~ eb2 ~] [c3 ~ g2 ~] [f2 ~ c3 ~] [f2 ~ g2 a2] [bb2 ~ f2 ~] [eb2 ~ bb2 ~] [ab2 ~ eb2 ~] [eb2 ~ f2 g2]
       [ab2 ~ eb2 ~] [ab2 ~ bb2 c3] [db3 ~ ab2 ~] [d3 ~ b2 ~] [eb3 ~ c3 ~] [f2 ~ a2 ~] [bb2 ~ eb2 ~] [ab2 ~ ab2 eb2]>
    wave: triangle
    decay: 0.25
    sustain: 0.6
    legato: 0.8
    gain: 0.36
  brush: {notes: "[x:0.6@3 x@2 x:0.5]*2", wave: noise, decay: 0.06, sustain: 0, hpf: 6000, gain: 0.08, pan: 0.6}
  # Season 2 adds the last two.
  drive:
    notes: <[c3@3 x@2 x:0.5]*2!3 [c3@3 x@2 x:0.5 c3@3 x:0.6 x:0.8 x]>
    wave: "[sine noise]*2"
    decay: 0.14
    sustain: 0
    sweep: -16
    sweep_time: 0.06
    lpf: 5500
    gain: "[0.34 0.24]*2"
  counter:
    notes: >-
      <[eb4 ab4] [e4@3 g4@3 bb4@2 g4 e4@3] [f4 a4] [c5@3 a4@3 f4@2 g4 a4@3]
       [bb4 ab4] [g4 bb4] [c5 ab4] [g4@3 eb4@3 db4@2 d4 eb4@3]
       [eb4 ab4] [gb4@3 eb4@3 c5@2 bb4 ab4@3] [ab4 f4] [f4@3 ab4@3 b4@2 ab4 f4@3]
       [ab4 c5] [c5 a4] [ab4 g4] [ab4@3 eb4@2 f4 c4@3 ~@3]>
    wave: sawtooth
    attack: 0.04
    legato: 0.85
    lpf: 1600
    gain: 0.13
    pan: 0.75
