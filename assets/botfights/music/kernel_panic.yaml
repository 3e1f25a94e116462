# Boss fight in C minor: chromatic alarm calls over a whirling ostinato.
cpm: 72.5
layers:
  lead:
    notes: >-
      <[c5 _ _ g5 _ _ f#5 g5] [eb5 _ c5 _ c6 _ b5 c6] [db6 _ _ ab5 _ _ f5 ab5] [g5 _ _ _ eb5 d5 c5 eb5]
       [ab5 _ _ c6 _ _ eb6 _] [c6 _ ab5 _ f5 g5 ab5 c6] [f#5 _ a#5 _ c#6 _ a#5 f#5] [g5 b5 d6 _ _ _ b5 _]>
    wave: square
    lpf: 4200
    gain: 0.081
    reverb: 0.2
  strings: {notes: "[c4 g4 c5 g4]*2", transpose: &roots <0 0 1 0 -4 5 6 7>, wave: sawtooth, sustain: 0.4, lpf: 2800,
    gain: 0.1, pan: 0.3}
  bass: {notes: c2 c2 c3 c2 c2 c3 c2 c3, transpose: *roots, wave: sawtooth, legato: 0.7, lpf: 900, gain: 0.22}
  kick: {notes: c3*4, decay: 0.12, sustain: 0, sweep: -19, sweep_time: 0.04, gain: 0.35}
  snare: {notes: "<[~ x ~ x]!3 [x:0.5 x:0.5 x:0.6 x:0.6 x:0.7 x:0.8 x x]>", wave: noise, sustain: 0, hpf: 700,
    gain: 0.24}
  crash: {notes: <x ~ ~ ~>, wave: noise, decay: 0.8, sustain: 0, hpf: 4500, gain: 0.12, pan: 0.7}
