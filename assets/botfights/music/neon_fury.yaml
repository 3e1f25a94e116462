# Synthwave in A minor: a soaring saw over pumping octaves.
cpm: 47
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[e5 _ _ a4 _ b4 c5 e5] [f5 _ _ e5 _ c5 a4 _] [g5 _ _ e5 _ d5 c5 e5] [d5 _ _ _ b4 g4 b4 d5]
       [e5 _ _ a5 _ g5 e5 g5] [a5 _ _ c6 _ a5 f5 _] [f5 e5 d5 _ a5 _ f5 d5] [e5 _ _ _ g#5 _ b5 ~]>
    wave: sawtooth
    lpf: 3400
    gain: 0.15
    delay: 0.3
  pad: {notes: "<[a3,c4,e4] [a3,c4,f4] [g3,c4,e4] [g3,b3,d4] [a3,c4,e4] [a3,c4,f4] [a3,d4,f4] [g#3,b3,e4]>",
    wave: sawtooth, attack: 0.2, lpf: 1300, gain: 0.061, pan: 0.35, reverb: 0.3}
  bass: {notes: "[a1 a2]*4", transpose: <0 -4 3 -2 0 -4 5 7>, wave: sawtooth, legato: 0.7, lpf: 700, gain: 0.25}
  kick: {notes: c3*4, decay: 0.15, sustain: 0, sweep: -20, sweep_time: 0.06, gain: 0.35}
  snare: {notes: ~ x ~ x, wave: noise, decay: 0.22, sustain: 0, hpf: 900, lpf: 7000, gain: 0.21, reverb: 0.4}
  hats: {notes: "[~ x]*4", wave: noise, decay: 0.05, sustain: 0, hpf: 7500, gain: 0.077, pan: 0.65}
