# The theme of Seasons, bright and welcoming, in G. A cycle is a bar.
cpm: 32
delay_time: 0.1875
layers:
  lead:
    notes: &theme >-
      <[d5@3 g5 _ d5 b4@2] [c5 e5 g5@2 e5@3 ~] [d5@3 g5 _ a5 b5@2] [a5@4 f#5@2 ~ d5]
       [e5@3 g5 _ e5 b4@2] [c5 e5 a5@2 g5@2 e5@2] [d5@2 b5@2 a5@3 f#5] [g5@6 ~@2]
       [e5@2 g5 c6 _ b5 g5@2] [a5@3 f#5 d5@4] [d5@2 f#5 b5 _ a5 f#5@2] [g5@3 e5 b4@4]
       [c5@2 e5 a5 _ g5 e5@2] [d5@2 g5@2 b5@4] [c6@2 e5@2 f#5@2 a5@2] [g5@6 ~@2]>
    wave: square
    decay: 0.25
    sustain: 0.55
    release: 0.1
    legato: 0.88
    lpf: 2800
    gain: 0.16
    delay: 0.15
    reverb: 0.2
  bells: {notes: *theme, transpose: 12, decay: 0.35, sustain: 0, gain: 0.06, pan: 0.7, reverb: 0.3}
  chords:
    notes: >-
      <[b3,d4,g4] [c4,e4,g4] [b3,d4,g4] [a3,d4,f#4] [b3,e4,g4] [c4,e4,a4] [[b3,d4,g4] [a3,d4,f#4]] [b3,d4,g4]
       [c4,e4,g4] [a3,d4,f#4] [b3,d4,f#4] [b3,e4,g4] [c4,e4,a4] [b3,d4,g4] [[c4,e4,g4] [c4,d4,f#4]] [b3,d4,g4]>
    wave: triangle
    attack: 0.02
    decay: 0.8
    sustain: 0.45
    legato: 0.95
    gain: 0.085
    pan: 0.35
    reverb: 0.2
  pluck:
    notes: ~ d4 ~ g4 ~ d4 g4 d4
    transpose: &roots <0 5 0 -5 -3 2 [0 -5] 0 5 -5 4 -3 2 0 [5 -5] 0>
    wave: sawtooth
    decay: 0.14
    sustain: 0
    lpf: 2200
    gain: 0.11
    pan: 0.7
  bass:
    notes: g2@3 g2 g2@2 d3 g2
    transpose: *roots
    wave: triangle
    decay: 0.25
    sustain: 0.55
    legato: 0.8
    gain: 0.31
  kick: {notes: c3 ~ c3 ~, decay: 0.13, sustain: 0, sweep: -18, sweep_time: 0.05, gain: 0.25}
  tambourine: {notes: "[x:0.3 x:0.4 x x:0.4]*2", wave: noise, decay: 0.08, sustain: 0, hpf: 5000, gain: 0.11, pan: 0.6}
