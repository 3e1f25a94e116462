# Metal in dropped D: a half-time stomp with a bent, wailing lead.
cpm: 62.5
layers:
  lead:
    notes: >-
      <[d4 _ _ f4 _ _ a4 _] [ab4 _ g4 f4 d4 _ ~ ~] [eb4 _ _ g4 _ _ bb4 _] [a4 _ _ _ _ _ c5 c#5]
       [d5 _ _ a4 _ _ f5 _] [f5 eb5 c5 _ f4 _ c5 _] [eb5 _ bb4 _ g5 _ f5 eb5] [d5 _ _ _ _ _ ~ ~]>
    wave: square
    transpose: -1
    sweep: 1
    sweep_time: 0.05
    lpf: 2800
    resonance: 2.5
    gain: 0.082
    reverb: 0.25
  guitar: {notes: "[d2,a2,50.2](5,8)", transpose: &roots <0 0 1 0 0 3 1 0>, wave: square, legato: 0.9, release: 0.02,
    lpf: <2400 1300>, gain: 0.075, pan: 0.35}
  bass: {notes: "d2(5,8)", transpose: *roots, wave: sawtooth, lpf: 350, gain: 0.15}
  kick: {notes: "<c3(5,8)!3 c3*12>", decay: 0.09, sustain: 0, sweep: -22, sweep_time: 0.03, gain: 0.34}
  snare: {notes: ~ x, wave: noise, decay: 0.25, sustain: 0, hpf: 350, lpf: 6000, gain: 0.3, reverb: 0.25}
  china: {notes: x*4, wave: noise, decay: 0.22, sustain: 0, hpf: 5500, gain: 0.082, pan: 0.7}
