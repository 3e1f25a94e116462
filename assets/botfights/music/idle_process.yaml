# Half-time lo-fi in C: sleepy keys and record crackle.
cpm: 35
delay_time: 0.375
layers:
  lead:
    notes: >-
      <[~ [e5@2 g5] a5 [g5@2 e5]] [d5@2 [~@2 b4] d5] [c5 [~@2 a4] [c5@2 f5] e5] [b4@3 ~]
       [~ [a5@2 c6] [a5@2 g5] e5] [f5 [~@2 d5] c5 ab4] [g4 [b4@2 d5] e5@2] [[~@2 g5] e5 d5 ~]>
    wave: triangle
    decay: 0.6
    sustain: 0.25
    sweep: -0.15
    lpf: 1800
    gain: 0.24
    delay: 0.25
  keys: {notes: "<[a3,c4,e4] [g3,b3,d4] [f3,c4,e4] [f3,b3,e4] [a3,c4,e4] [ab3,c4,d4] [g3,b3,e4] [g3,bb3,d4]>",
    attack: 0.02, decay: 1.5, sustain: 0.3, sweep: 0.1, gain: 0.1, pan: 0.38, reverb: 0.25}
  bass: {notes: f2@4 ~ f2@3, transpose: <0 -1 -3 2 0 0 -5 -5>, wave: triangle, sustain: 0.6, lpf: 300, gain: 0.22}
  kick: {notes: "a2@5 <~ a2:0.7>@6 a2:0.5", decay: 0.18, sustain: 0, sweep: -13, sweep_time: 0.06, gain: 0.42}
  snare: {notes: "x:0.25 x:0.2 x [x:0.2@2 x:0.15]", wave: noise, decay: 0.1, sustain: 0, hpf: 900, lpf: 4200,
    gain: 0.33}
  crackle: {notes: x*22?0.7, wave: noise, attack: 0, decay: 0.008, sustain: 0, hpf: 2000, gain: 0.04, pan: 0.65}
