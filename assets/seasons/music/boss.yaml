# A scolding in D minor. A cycle is four beats of 0.6 s, which the attacks keep to.
cpm: 25
delay_time: 0.225
layers:
  lead:
    notes: >-
      <[d5 ~ d5 f5 ~ d5 a4 ~ d5 ~ f5 g5 a5 _ ~ ~] [bb5 _ a5 ~ g5 ~ f5 g5 a5 _ _ ~ e5 ~ c#5 ~]
       [d5 ~ d5 f5 ~ d5 a4 ~ bb4 ~ d5 f5 g5 _ ~ ~] [f5 e5 d5 ~ e5 d5 c#5 ~ d5 _ _ ~ a4 bb4 b4 c#5]
       [g5 _ ~ g5 f5 ~ d5 ~ g5 _ ~ bb5 a5 ~ g5 ~] [f5 _ ~ f5 e5 ~ d5 ~ f5 _ ~ a5 g5 ~ f5 ~]
       [e5 ~ g5 ~ bb5 ~ g5 ~ e5 f5 g5 a5 bb5 _ ~ ~] [a5 ~ a5 ~ a5 g5 f5 e5 c#5 _ ~ ~ a4 ~ c#5 ~]>
    wave: square
    decay: 0.16
    sustain: 0.35
    legato: 0.8
    lpf: 2600
    gain: 0.13
    delay: 0.15
  bass:
    notes: "[d2 d2 d3 d2]*4"
    transpose: <0 [-4 -5] [0 -4] [-5 0] 5 0 2 -5>
    wave: sawtooth
    decay: 0.12
    sustain: 0.2
    lpf: 600
    gain: 0.26
  kick: {notes: d3*4, decay: 0.16, sustain: 0, sweep: -20, sweep_time: 0.06, gain: 0.45}
  snare: {notes: "[~ x]*4", wave: noise, decay: 0.08, sustain: 0, hpf: 1800, gain: 0.13}
