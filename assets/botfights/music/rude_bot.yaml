# Ska punk in D minor: a swaggering trombone and a reedy organ.
cpm: 52.5
layers:
  lead:
    notes: >-
      <[d4 _ ~ a4 ~ g#4 a4 f4] [d4 f4 ~ d5 _ _ ~ ~] [bb4 _ ~ g4 ~ a4 bb4 d5] [c#5 _ a4 ~ e4 _ ~ a4]
       [f5 _ ~ d5 ~ a4 d5 e5] [f5 d5 ~ bb4 _ _ d5 ~] [e5 ~ c#5 a4 ~ g4 f4 e4] [d4 ~ ~ d5 ~ ~ a3 c#4]>
    wave: sawtooth
    transpose: -1.5
    sweep: 1.5
    sweep_time: 0.05
    attack: 0.025
    lpf: 1900
    resonance: 2
    gain: 0.17
  organ: {notes: "[~ [d4,<f4!3 f#4 f4 f#4 f#4 f4>,a4]]*4", transpose: &roots <0 0 5 7 0 8 7 0>, wave: square,
    legato: 0.45, release: 0.015, lpf: 3000, gain: 0.057, pan: 0.7}
  bass: {notes: "d2*2 a1 d2 [a2 a1]", transpose: *roots, wave: triangle, legato: 0.75, gain: 0.23}
  kick: {notes: c3*4, decay: 0.1, sustain: 0, sweep: -17, sweep_time: 0.04, gain: 0.31}
  snare: {notes: "~ x ~ [x <~ x>]", wave: noise, decay: 0.07, sustain: 0, hpf: 1600, gain: 0.26}
  hats: {notes: "[x:0.4 x]*4", wave: noise, decay: 0.05, sustain: 0, hpf: 8000, gain: 0.089, pan: 0.35}
