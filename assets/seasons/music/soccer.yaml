# Shop-floor bossa nova in F. A cycle is a bar: eight of verse, then eight of chorus.
cpm: 33
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[~ a4 c5 e5 _ c5 d5 _] [~ ~ a4 _ ~ ~ g4 a4] [bb4 _ d5 f5 _ d5 e5 _] [c5 _ _ _ ~ ~ ~ ~]
       [~ a4 c5 e5 _ g5 e5 _] [f#5 _ d5 _ c5 _ a4 _] [bb4 d5 _ a4 _ g4 e4 g4] [f4 _ _ _ ~ ~ c5 c5]
       [d5 _ f5 _ a5 _ _ g5] [f5 _ db5 _ ~ bb4 db5 f5] [e5 _ c5 _ g5 _ _ e5] [f#5 _ _ d5 ~ a4 c5 d5]
       [f5 _ d5 bb4 _ a4 bb4 d5] [e5 _ c5 g4 _ a4 bb4 g4] [a4 _ c5 _ f5 _ _ _] [~ ~ g5 ~ e5 ~ c5 ~]>
    wave: triangle
    decay: 0.3
    sustain: 0.45
    release: 0.12
    legato: 0.9
    gain: 0.27
    delay: 0.18
    reverb: 0.2
  keys:
    notes: >-
      <[a3,c4,e4] [a3,c4,f4] [bb3,d4,f4] [bb3,c4,e4] [g3,c4,e4] [a3,c4,f#4] [bb3,d4,g4] [a3,c4,f4]
       [a3,d4,f4] [bb3,db4,f4] [g3,c4,e4] [a3,c4,f#4] [bb3,d4,f4] [bb3,c4,e4] [a3,c4,f4] [bb3,c4,e4]>
    wave: sawtooth
    attack: 0.03
    decay: 0.9
    sustain: 0.25
    lpf: 900
    gain: 0.07
    pan: 0.35
  bass:
    notes: f2@3 c3 c3@3 f2
    transpose: <0 -3 2 -5 4 -3 2 0 5 5 4 -3 2 -5 0 -5>
    wave: triangle
    decay: 0.3
    sustain: 0.5
    legato: 0.85
    gain: 0.34
  clave: {notes: "<[e6 ~ ~ e6 ~ ~ e6 ~] [~ ~ e6 ~ ~ e6 ~ ~]>", decay: 0.035, sustain: 0, gain: 0.1, pan: 0.7}
  shaker: {notes: "[x x:0.5]*4", wave: noise, decay: 0.045, sustain: 0, hpf: 6500, gain: 0.1, pan: 0.6}
  # Season 2 adds the last two.
  drive: {notes: "d3 [~ d3:0.6] d3 d3", decay: 0.16, sustain: 0, sweep: -20, sweep_time: 0.06, gain: 0.4}
  counter:
    notes: "[f5 c6]*4"
    transpose: <0 -3 2 -5 4 -3 2 0 5 5 4 -3 2 -5 0 -5>
    wave: square
    decay: 0.07
    sustain: 0
    lpf: 2400
    gain: 0.07
    pan: 0.75
    delay: 0.3
