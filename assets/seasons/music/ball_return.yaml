# Clanking clockwork in B minor. A cycle is a bar of seven, counted 2 + 2 + 3.
cpm: 36
layers:
  lead:
    notes: >-
      <[b4 ~ f#5 ~ d5 c#5 b4] [d5 f#5 b5 ~ f#5@2 ~] [g5 ~ d5 ~ b4 d5 g5] [f#5 ~ c#5 ~ a#4@2 ~]
       [b4 ~ f#5 ~ d5 c#5 b4] [e5 g5 b5 ~ g5@2 e5] [f#5 ~ e5 ~ c#5 a#4 c#5] [b4@2 f#4 ~ b4 ~ ~]
       [g5@2 e5@2 b4 e5 g5] [f#5@2 d5@2 b4@2 ~] [e5@2 c5@2 g4 c5 e5] [c#5@2 f#5@2 a#5@2 ~]
       [b5 ~ g5 ~ d5 e5 g5] [g5 ~ e5 ~ b4 c#5 e5] [f#5 e5 c#5 ~ a#4 f#4 a#4] [b4@2 ~ ~ b4 ~ ~]>
    wave: square
    attack: 0.002
    decay: 0.25
    sustain: 0.25
    lpf: 3600
    lpf_sweep: -1.5
    gain: 0.19
    reverb: 0.2
  cogs:
    notes: >-
      <[~ [d4,f#4] ~ [d4,f#4] ~ [d4,f#4] b3]!2 [~ [d4,g4] ~ [d4,g4] ~ [d4,g4] b3]
       [~ [c#4,f#4] ~ [c#4,f#4] ~ [c#4,f#4] a#3]
       [~ [d4,f#4] ~ [d4,f#4] ~ [d4,f#4] b3] [~ [e4,g4] ~ [e4,g4] ~ [e4,g4] b3]
       [~ [c#4,e4] ~ [c#4,e4] ~ [c#4,e4] a#3] [~ [d4,f#4] ~ [d4,f#4] ~ [d4,f#4] b3]
       [~ [e4,g4] ~ [e4,g4] ~ [e4,g4] b3] [~ [d4,f#4] ~ [d4,f#4] ~ [d4,f#4] b3]
       [~ [e4,g4] ~ [e4,g4] ~ [e4,g4] c4] [~ [c#4,f#4] ~ [c#4,f#4] ~ [c#4,f#4] a#3]
       [~ [d4,g4] ~ [d4,g4] ~ [d4,g4] b3] [~ [e4,g4] ~ [e4,g4] ~ [e4,g4] b3]
       [~ [c#4,e4] ~ [c#4,e4] ~ [c#4,e4] a#3] [~ [d4,f#4] ~ [d4,f#4] ~ [d4,f#4] b3]>
    wave: triangle
    decay: 0.2
    sustain: 0
    gain: 0.16
    pan: 0.3
  bass:
    notes: b2@2 f#2@2 b2@3
    transpose: <0 0 -4 -5 0 5 -5 0 5 0 1 -5 -4 5 -5 0>
    wave: square
    decay: 0.25
    sustain: 0.4
    legato: 0.65
    lpf: 500
    gain: 0.27
  tick: {notes: b6 f#6 b6 f#6 b6 f#6 f#6, attack: 0.001, decay: 0.025, sustain: 0, gain: 0.09, pan: "[0.25 0.75]*3.5"}
  # Pitches out of tune with each other ring like struck iron.
  anvil:
    notes: "~ ~ [83,89,98]:0.6 ~ [78,91,97] ~ ~"
    wave: square
    decay: 0.13
    sustain: 0
    lpf: 5000
    gain: 0.04
    pan: 0.7
    reverb: 0.3
  piston: {notes: "d3@4 d3:0.7@3", decay: 0.13, sustain: 0, sweep: -18, sweep_time: 0.05, gain: 0.3}
  steam: {notes: "<[~@6 x*3] [~@5 x@2]>", wave: noise, decay: <0.03 0.35>, sustain: 0, hpf: 3500, lpf: 9000, gain: 0.09}
