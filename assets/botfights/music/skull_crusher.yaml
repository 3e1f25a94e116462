# Metal in E: galloping power chords and a double kick.
cpm: 65
layers:
  lead:
    notes: >-
      <[e5 _ _ b4 e5 g5 f#5 e5] [b5 _ bb5 _ a5 g5 e5 _] [g5 _ _ d5 g5 b5 a5 g5] [f5 _ _ _ c5 _ a5 f5]
       [e5 _ g5 _ b5 _ e6 _] [c6 b5 g5 e5 c6 _ g5 _] [d6 a5 f#5 d5 f#5 a5 d6 c6] [b5 _ _ _ f#5 _ d#5 _]>
    wave: sawtooth
    lpf: 3600
    resonance: 2
    gain: 0.12
    reverb: 0.2
  guitar: {notes: "[[e2,b2,52.15]@2 [e2,b2] [e2,b2]]*2", transpose: &roots <0 0 3 1 0 -4 -2 -5>, wave: sawtooth,
    legato: 0.75, release: 0.015, lpf: 2600, resonance: 2, gain: 0.11, pan: 0.35}
  bass: {notes: e2*4, transpose: *roots, wave: triangle, legato: 0.85, gain: 0.095}
  kick: {notes: d3*8, decay: 0.07, sustain: 0, sweep: -24, sweep_time: 0.03, gain: 0.29}
  snare: {notes: ~ x ~ x, wave: noise, decay: 0.13, sustain: 0, hpf: 500, lpf: 8000, gain: 0.26}
  crash: {notes: <x ~>, wave: noise, decay: 0.9, sustain: 0, hpf: 5000, gain: 0.1, pan: 0.7}
