# C major, over C, G, A minor and F, a bar each.
cpm: 100
delay_time: 0.75
layers:
  melody:
    notes: >-
      <[g4 c5 e5 g5 _ e5 g5 _] [d5 _ g5 _ b5 a5 g5 _] [a5 _ e5 c5 e5 _ a5 _] [a5 g5 f5 _ c5 d5 ~ ~]
       [e5 _ e5 g5 c6 _ g5 _] [b5 _ a5 g5 d5 _ ~ d5] [c5 e5 a5 _ g5 e5 c5 _] [f5 _ a5 _ g5 _ _ ~]
       [c6 _ _ g5 e5 g5 c6 _] [d6 _ b5 _ g5 _ ~ g5] [a5 b5 c6 _ e5 _ a5 g5] [f5 e5 d5 _ c5 _ _ ~]>/4
    wave: square
    decay: 0.2
    sustain: 0.5
    release: 0.1
    legato: 0.85
    lpf: 2800
    gain: 0.11
    delay: 0.25
    reverb: 0.2
  pads:
    notes: <[c4,e4,g4] [b3,d4,g4] [c4,e4,a4] [c4,f4,a4]>/2
    slow: 2
    attack: 0.25
    sustain: 1
    release: 0.5
    gain: 0.075
    reverb: 0.4
  bass:
    notes: "[c2 _ ~ c2 g2 _ c3 g2]/4"
    transpose: <0 -5 -3 5>/4
    wave: triangle
    legato: 0.85
    gain: 0.3
  shimmer:
    notes: "[c7 g6 e7 d7 a6 g7 e7 c7 g6 d7 a6 e7]?0.45"
    slow: 3
    attack: 0.003
    decay: 0.35
    sustain: 0
    gain: 0.035
    pan: 0.2 0.8 0.35 0.65
    delay: 0.45
    reverb: 0.5
