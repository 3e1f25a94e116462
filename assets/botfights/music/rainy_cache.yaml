# Half-time lo-fi in C minor: a music box in the rain.
cpm: 37.5
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[g5 _ _ d6 eb6 _ bb5 _] [~ g5 _ f5 g5 _ ~ ~] [ab5 _ _ eb6 c6 _ g5 _] [~ f5 _ eb5 c5 _ ~ ~]
       [eb5 _ g5 _ _ c6 bb5 _] [~ ab5 _ f5 c6 _ _ _] [d6 _ _ c6 ab5 _ f5 _] [b5 _ _ _ g5 _ ~ d5]>
    decay: 0.7
    sustain: 0
    release: 0.2
    gain: 0.19
    delay: 0.3
    reverb: 0.3
  keys: {notes: "<[bb3,d4,eb4]!2 [ab3,eb4,g4]!2 [c4,eb4,g4] [ab3,c4,f4] [ab3,c4,f4] [b3,eb4,f4]>(2,8)", wave: sawtooth,
    attack: 0.06, decay: 0.6, sustain: 0.3, legato: 3, lpf: 750, gain: 0.11, pan: 0.35}
  bass: {notes: c2@5 ~ c2@2, transpose: <0 0 5 5 8 1 2 7>, decay: 0.6, sustain: 0.5, gain: 0.21}
  kick: {notes: "bb2@3 bb2:0.6@2 <~ bb2>@3", decay: 0.16, sustain: 0, sweep: -15, sweep_time: 0.06, gain: 0.38}
  rim: {notes: ~ x, wave: noise, decay: 0.06, sustain: 0, hpf: 1100, lpf: 2200, resonance: 3, gain: 0.38, reverb: 0.3}
  hats: {notes: "[x@3 x:0.5@2]*4", wave: noise, decay: 0.03, sustain: 0, hpf: 5000, lpf: 8000, gain: 0.076, pan: 0.65}
  rain: {notes: x, wave: noise, attack: 0.3, sustain: 1, release: 0.5, hpf: 1200, lpf: 3500, gain: 0.011}
