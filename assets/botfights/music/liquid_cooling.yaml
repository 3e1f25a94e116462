# Liquid drum and bass in D minor: glassy notes, soft sevenths and a deep sub.
cpm: 42.5
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[~ a5 _ e5 f5 _ c6 _] [a5 _ _ _ ~ g5 f5 e5] [d5 _ f5 _ _ a5 _ c6] [bb5 _ a5 _ f5 _ ~ ~]
       [~ d6 _ a5 bb5 _ f5 _] [g5 _ _ d5 _ f5 g5 a5] [e5 _ _ c6 _ _ g5 _] [a5 _ _ _ e5 _ ~ ~]>
    wave: triangle
    decay: 0.4
    sustain: 0.3
    gain: 0.2
    delay: 0.4
    reverb: 0.35
  pad: {notes: "<[f3,c4,e4]!2 [f3,a3,d4]!2 [f3,bb3,d4]!2 [g3,c4,e4]!2>", wave: sawtooth, attack: 0.3, lpf: 1000,
    gain: 0.062, pan: 0.35, reverb: 0.4}
  bass: {notes: d2@3 d2@2 ~ a2 d2, transpose: <0 -4 5 -5>/2, legato: 0.9, gain: 0.18}
  kick: {notes: "d3 ~@4 d3 ~ <~ d3:0.6>", decay: 0.11, sustain: 0, sweep: -20, sweep_time: 0.04, gain: 0.4}
  snare: {notes: "~ [x ~ ~ x:0.3] [~ x:0.25 ~ ~] x", wave: noise, decay: 0.09, sustain: 0, hpf: 1600, gain: 0.29}
  shaker: {notes: "[x:0.5 x:0.3 x x:0.3]*4", wave: noise, decay: 0.05, sustain: 0, hpf: 6500, gain: 0.098, pan: 0.65}
