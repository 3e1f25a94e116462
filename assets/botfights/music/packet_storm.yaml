# Jump-up drum and bass in G minor: a wobbling bass under chopped breaks.
cpm: 43.75
delay_time: 0.125
layers:
  lead:
    notes: >-
      <[g5 [~ g5] ~ d5 f5 ~ [g5 bb5] ~] [~ d5 [db5 c5] bb4 g4 _ ~ ~] [bb5 [~ bb5] ~ f5 d5 ~ [f5 g5] ~]
       [a5 ~ f5 c5 _ ~ [c5 d5] f5] [g5 [~ g5] ~ bb5 d6 ~ [c6 bb5] g5] [~ eb5 g5 bb5 ~ g5 eb5 _]
       [c5 [~ eb5] ~ g5 c6 ~ [bb5 g5] ~] [a5 _ f#5 ~ d5 [d5 d5] a4 ~]>
    wave: sawtooth
    sustain: 0.4
    lpf: 3800
    gain: 0.21
    delay: 0.25
  stabs: {notes: "~@3 [g3,d4,g4] ~@2 [g3,d4,g4] ~", transpose: &roots <0 0 3 -2 0 -4 5 7>, wave: square, decay: 0.15,
    sustain: 0, lpf: 2400, gain: 0.088, pan: 0.3, delay: 0.3}
  bass: {notes: "g1 g1*2 <g1*3 g2> g1*2", transpose: *roots, wave: square, legato: 0.85, lpf: 130, lpf_sweep: 3,
    resonance: 3, gain: 0.14}
  kick: {notes: "[c3 c3] ~ [~ ~ c3 c3:0.6] ~", decay: 0.1, sustain: 0, sweep: -19, sweep_time: 0.04, gain: 0.49}
  snare: {notes: "~ [x ~ ~ x:0.5] [~ x:0.5 ~ ~] <x [x x] x [x x:0.5 x:0.7 x]>", wave: noise, decay: 0.11, sustain: 0,
    hpf: 600, lpf: 9000, gain: 0.35}
  ride: {notes: x*8, wave: noise, decay: 0.11, sustain: 0, hpf: 9000, gain: 0.098, pan: 0.65}
