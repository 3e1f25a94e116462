# Three cycles of a solemn anthem, about to resolve to E flat; then four of kazoo polka, as far away as can be, in A.
cpm: 37.5
cycles: 7
layers:
  anthem:
    notes: <[g4@2 eb4 bb4] [c5@2 ab4 eb5] [eb5@2 f5 d5] ~!4>
    wave: sawtooth
    attack: 0.09
    sustain: 1
    release: 0.03
    legato: 0.96
    lpf: <1200 1800 2600 ~!4>
    gain: <0.15 0.2 [0.24 0.28] ~!4>
    reverb: <0.4 0.4 [0.3 0.1] ~!4>
  choir:
    notes: <[g3,bb3,eb4] [ab3,c4,eb4] [[g3,bb3,eb4,g4] [ab3,bb3,f4,ab4]] ~!4>
    wave: sawtooth
    attack: 0.25
    sustain: 1
    release: 0.03
    legato: 0.98
    lpf: <900 1200 1700 ~!4>
    gain: <0.06 0.075 0.09 ~!4>
    pan: 0.35
  pedal:
    notes: "<eb2 ab2 bb2 ~!4>"
    wave: triangle
    attack: 0.1
    legato: 0.98
    release: 0.03
    gain: <0.17 0.2 0.22 ~!4>
  roll: {notes: "<~ ~ x*24 ~!4>", wave: noise, decay: 0.07, sustain: 0, hpf: 500, lpf: 5000, gain: 0.04 0.07 0.11 0.16}
  kazoo:
    notes: &polka >-
      <~!3 [e5 ~ c#5 e5 a5 ~ e5 ~ f#5 e5 c#5 a4 c#5 ~ e5 ~] [d5 ~ b4 d5 g#5 ~ d5 ~ e5 d5 b4 g#4 b4 _ ~ ~]
       [e5 ~ c#5 e5 a5 ~ e5 ~ f#5 a5 f#5 d5 f#5 ~ a5 ~] [g#5 e5 d5 b4 e5 ~ g#5 ~ a5 _ ~ ~ a4 _ ~ ~]>
    transpose: -0.7
    sweep: 0.9
    sweep_time: 0.05
    wave: sawtooth
    attack: 0.01
    legato: 1
    release: 0.07
    hpf: 650
    lpf: 2300
    resonance: 3.5
    gain: 0.22
  buzz: {notes: *polka, transpose: -12.2, wave: square, release: 0.07, hpf: 500, lpf: 2800, gain: 0.09, pan: 0.65}
  oom:
    notes: <~!3 [a2 e2 a2 e2] [b2 e2 b2 e2] [a2 c#3 d3 a2] [e2 g#2 a2 a2]>
    wave: square
    legato: 0.45
    lpf: 500
    gain: 0.27
  pah:
    notes: >-
      <~!3 [~ [a3,c#4,e4]]*4 [~ [g#3,d4,e4]]*4 [[~ [a3,c#4,e4]]*2 [~ [a3,d4,f#4]]*2] [[~ [g#3,d4,e4]]*2 [a3,c#4,e4]*2]>
    wave: square
    decay: 0.15
    sustain: 0
    lpf: 1700
    gain: 0.1
    pan: 0.3
  snare: {notes: "<~!3 [~ x]*4!3 [[~ x]*2 x*2]>", wave: noise, decay: 0.06, sustain: 0, hpf: 2500, gain: 0.13}
  whistle:
    notes: <~!3 [a6 ~@3] [~@3 a5] ~ [~@5 e5@3]>
    attack: 0.02
    legato: 0.92
    sweep: <0!3 -19 14 0 22>
    gain: 0.16
    pan: 0.7
