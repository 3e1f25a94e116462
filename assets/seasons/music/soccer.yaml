# Stadium stomp in B flat, with claps and a brass chant. A cycle is a bar: eight of call, then eight of chorus.
cpm: 31
delay_time: 0.125
layers:
  lead:
    notes: &chant >-
      <[f4 _ bb4 bb4 ~ f4 bb4 c5] [d5 _ _ bb4 _ _ ~ ~] [eb5 _ c5 c5 ~ ab4 c5 eb5] [c5 _ _ _ ~ ~ a4 ~]
       [f4 _ bb4 bb4 ~ f4 bb4 c5] [d5 _ _ g5 _ _ f5 d5] [eb5 _ g4 bb4 c5 _ a4 _] [bb4 _ _ _ ~ ~ d5 f5]
       [g5 _ _ eb5 _ _ bb4 _] [f5 f5 ~ d5 f5 _ ~ ~] [g5 _ _ eb5 _ _ bb4 _] [c5 c5 ~ a4 c5 _ ~ ~]
       [d5 _ _ bb4 _ _ g5 _] [eb5 _ _ c5 _ _ ab5 _] [g5 _ eb5 g5 f5 _ c5 _] [d5 _ bb4 _ bb4 _ ~ ~]>
    wave: sawtooth
    attack: 0.02
    legato: 0.85
    lpf: 1000
    lpf_sweep: 1.5
    sweep_time: 0.07
    gain: 0.24
    delay: 0.12
    reverb: 0.25
  trombone:
    notes: *chant
    transpose: -11.94
    wave: sawtooth
    attack: 0.04
    legato: 0.85
    lpf: 1400
    gain: 0.12
    pan: 0.6
  horns:
    notes: >-
      <[bb3,d4,f4] [bb3,d4,f4] [ab3,c4,eb4] [a3,c4,f4] [bb3,d4,f4] [bb3,d4,g4] [[bb3,eb4,g4] [a3,c4,f4]] [bb3,d4,f4]
       [bb3,eb4,g4] [bb3,d4,f4] [bb3,eb4,g4] [a3,c4,f4] [bb3,d4,g4] [c4,eb4,ab4] [[bb3,eb4,g4] [a3,c4,f4]] [bb3,d4,f4]>
    wave: sawtooth
    attack: 0.05
    decay: 0.6
    sustain: 0.5
    legato: 0.9
    lpf: 1100
    gain: 0.06
    pan: 0.3
  bass:
    notes: bb2 _ ~ bb2 bb2 _ f2 _
    transpose: <0 0 -2 -5 0 -3 [-7 -5] 0 -7 0 -7 -5 -3 -2 [-7 -5] 0>
    wave: square
    decay: 0.25
    sustain: 0.5
    legato: 0.8
    lpf: 450
    gain: 0.17
  stomp:
    notes: "c3 ~ ~ c3:0.7 c3 ~ ~ ~"
    decay: 0.22
    sustain: 0
    sweep: -17
    sweep_time: 0.07
    gain: 0.36
    reverb: 0.1
  claps:
    notes: <[~ x ~ x] [~ x ~ [x x]] [~ x ~ x] [~ [x x] [~ x] x]>
    wave: noise
    decay: 0.13
    sustain: 0
    hpf: 900
    lpf: 3000
    gain: 0.42
    reverb: 0.35
  # Season 2 adds the last two.
  drive:
    notes: <[x*2 [g3 g3] [x x x x] [d3 d3]]!3 [x*2 [g3 g3] [a3 a3 f3 f3] [d3 d3 a2 a2]]>
    wave: <[noise triangle noise triangle]!3 [noise triangle@3]>
    decay: 0.14
    sustain: 0
    sweep: -9
    sweep_time: 0.1
    lpf: 6500
    gain: <[0.16 0.3 0.16 0.3]!3 [0.16 0.3@3]>
  counter:
    notes: >-
      <[d6 f5] [~ ~ [f5 bb5] [d6 bb5]] [c6 ab5] [~ [f5 a5] [c6 a5] f5] [d6 f5] [bb5 d6] [bb5 c6] [~ [f5 bb5] d6 ~]
       [bb5 g5] [bb5@3 [c6 d6]] [eb6 bb5] [a5@3 [bb5 c6]] [bb5 d6] [c6 eb6] [bb5 a5] [bb5 ~ ~ [f5 f5]]>
    wave: square
    sustain: 0.5
    legato: 0.8
    lpf: 2600
    gain: 0.06
    pan: 0.75
    delay: 0.2
