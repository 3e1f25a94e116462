# Speed metal in A harmonic minor: shredding over tremolo picking and a blast beat.
cpm: 69
layers:
  lead:
    notes: >-
      <[a5 e5 c5 e5 a5 b5 c6 b5] [a5 _ _ e5 _ _ c6 _] [c6 a5 f5 a5 c6 d6 c6 a5] [b5 _ _ g#5 _ _ e5 _]
       [d5 f5 a5 d6 a5 f5 e5 d5] [c5 e5 a5 c6 e6 _ c6 a5] [bb5 f5 d5 f5 bb5 d6 c6 bb5] [g#5 b5 e6 _ _ d6 b5 g#5]>
    wave: sawtooth
    release: 0.02
    lpf: 4800
    gain: 0.13
    pan: 0.58
  guitar: {notes: "[a2,52.1,57.15]*8", transpose: &roots <0 0 -4 -5 5 0 1 -5>, wave: sawtooth, legato: 0.8,
    release: 0.01, lpf: 3000, gain: 0.097, pan: 0.3}
  bass: {notes: a1*8, transpose: *roots, wave: square, legato: 0.8, release: 0.01, lpf: 420, gain: 0.1}
  kick: {notes: e3*<4!4 8!4>, decay: 0.08, sustain: 0, sweep: -26, sweep_time: 0.03, gain: 0.34}
  snare: {notes: "[~ x]*4", wave: noise, decay: 0.09, sustain: 0, hpf: 700, gain: 0.21}
  crash: {notes: x ~, wave: noise, decay: 0.45, sustain: 0, hpf: 7000, gain: 0.075, pan: 0.7}
