# D minor, over D minor, B flat, G minor and A, two beats each.
cpm: 60
delay_time: 0.75
delay_feedback: 0.45
layers:
  melody:
    notes: >-
      <[a4 _ g4 f4] [f4 _ e4 d4] [d4 _ c4 bb3] [a3 _ _ ~]
       [d5 _ a4 _] [bb4 a4 f4 _] [g4 f4 d4 _] [e4 c#4 a3 ~]
       [f5 e5 d5 a4] [d5 _ bb4 f4] [bb4 a4 g4 d4] [c#4 _ _ ~]>/2
    wave: triangle
    attack: 0.03
    decay: 0.5
    sustain: 0.55
    release: 0.35
    legato: 0.9
    gain: 0.26
    delay: 0.2
    reverb: 0.35
  pad:
    notes: <[d2,a2,f3] [bb1,bb2,f3] [g2,bb2,d3] [a1,a2,e3]>
    slow: 2
    attack: 0.5
    sustain: 1
    release: 0.8
    legato: 0.9
    gain: 0.1
    reverb: 0.3
  ghosts:
    notes: "[d6 a5 f6 e6]?0.55"
    slow: 3
    attack: 0.45
    release: 0.9
    sweep: -0.5
    sweep_time: 1.6
    gain: 0.025
    pan: 0.15 0.85 0.3 0.7
    delay: 0.6
    reverb: 0.9
