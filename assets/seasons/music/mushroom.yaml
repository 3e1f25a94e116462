# A sly, slow music box in D dorian. A cycle is a bar, counted in twelve.
cpm: 19
delay_time: 0.1667
layers:
  lead:
    notes: &tune >-
      <[a5@2 g#5:0.6 a5@3 f5@2 d5 ~@2 f5] [b5@3 g5@2 a5 b5@3 ~@3]
       [c6@2 b5:0.7 a5@3 f5@2 a5 ~@2 d6] [b5@3 g5@2 f#5:0.5 e5@3 ~@3]
       [a5@2 g#5:0.6 a5@3 c6@2 f6 ~@2 e6] [d6@3 b5@2 a5 g5@3 ~@2 b5]
       [c6@2 a5 e5@3 g5@2 e5 ~@2 c#5:0.6] [d5@6 ~@2 a4:0.6 d5:0.6@3]>
    attack: 0.002
    decay: 1.3
    sustain: 0
    legato: 2
    release: 0.3
    gain: 0.24
    delay: 0.15
    reverb: 0.35
  tines: {notes: *tune, transpose: 24.1, attack: 0.002, decay: 0.18, sustain: 0, gain: 0.04, pan: 0.6, reverb: 0.3}
  comb:
    notes: >-
      <[~ [f4,a4] d4 [f4,a4]] [~ [g4,b4] d4 [g4,b4]] [~ [f4,a4] d4 [f4,c5]] [~ [g4,b4] e4 [g4,b4]]
       [~ [f4,a4] c4 [f4,a4]] [~ [g4,b4] d4 [g4,b4]] [~ [e4,a4] c4 [e4,g4]] [~ [f4,a4] [f4,b4] [f4,a4]]>
    wave: triangle
    attack: 0.002
    decay: 0.8
    sustain: 0
    gain: 0.11
    pan: 0.35
    reverb: 0.3
  bass:
    notes: <[d3 a2] [g2 b2] [d3 f3] [e3 b2] [f2 a2] [g2 b2] [a2 a2] [d3 a2]>
    wave: triangle
    decay: 1.5
    sustain: 0.1
    legato: 0.9
    gain: 0.26
  ratchet: {notes: "[x ~ x:0.5]*4", wave: noise, decay: 0.015, sustain: 0, hpf: 4000, gain: 0.05, pan: 0.7}
