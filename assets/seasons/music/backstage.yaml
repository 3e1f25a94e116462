# Hushed jazz in G minor: a muted horn, a walking bass and brushes. A cycle is a swung bar, counted in twelve.
cpm: 26
layers:
  lead:
    notes: >-
      <[~@2 d4 g4@2 bb4 d5@5 bb4] [c5@5 g4@4 ~@3] [~@2 c4 f4@2 a4 c5@3 eb5@2 c5] [d5@8 ~@4]
       [~@2 bb4 d5@2 eb5 g5@5 d5] [eb5@3 c5@2 a4@4 g4@3] [f#4@2 a4 ~@2 eb5 d5@3 c5@2 a4] [g4@8 ~@4]
       [~@2 eb5 g5@3 eb5@2 c5 ~@3] [~@2 c5 f5@3 eb5@2 a4 ~@3] [d5@5 f5 a5@3 f5@3] [g5@6 d5@3 ~@3]
       [~@2 c5 eb5@3 c5@2 a4 ~@3] [~@2 a4 d5@3 c5@2 f#4 ~@2 a4] [bb4@2 a4 g4@9] ~>
    wave: sawtooth
    attack: 0.04
    decay: 0.5
    sustain: 0.6
    release: 0.12
    legato: 0.9
    lpf: 1400
    resonance: 1.8
    hpf: 450
    gain: 0.15
    pan: 0.55
    reverb: 0.35
  keys:
    notes: >-
      <[bb3,d4,f4] [bb3,eb4,g4] [a3,eb4,g4] [a3,d4,f4] [g3,bb3,d4] [g3,c4,eb4] [f#3,a3,c4] [bb3,d4,e4]
       [bb3,eb4,g4] [a3,eb4,g4] [a3,d4,f4] [g3,bb3,d4] [g3,c4,eb4] [f#3,a3,c4] [bb3,d4,e4] [f#3,c4,f4]>
    decay: 1.6
    sustain: 0.15
    release: 0.2
    legato: 0.85
    gain: 0.085
    pan: 0.3
    reverb: 0.3
  bass:
    notes: >-
      <[g2 a2 bb2 b2] [c3 bb2 g2 gb2] [f2 a2 c3 a2] [bb2 a2 f2 d2]
       [eb2 g2 bb2 g2] [a2 c3 eb3 a2] [d3 a2 d2 f#2] [g2 bb2 d3 b2]
       [c3 g2 eb2 e2] [f2 g2 a2 c3] [bb2 d3 f2 d2] [eb2 g2 bb2 g2]
       [a2 eb3 c3 a2] [d2 f#2 a2 f#2] [g2 d3 bb2 g2] [d3 c3 a2 f#2]>
    wave: triangle
    attack: 0.01
    decay: 0.45
    sustain: 0.35
    legato: 0.9
    lpf: 900
    gain: 0.32
  ride: {notes: "[x:0.7@3 x@2 x:0.5]*2", wave: noise, decay: 0.16, sustain: 0, hpf: 7500, gain: 0.045, pan: 0.7}
  brush:
    notes: "[~ x]*2"
    wave: noise
    attack: 0.03
    decay: 0.2
    sustain: 0
    hpf: 1500
    lpf: 4500
    gain: 0.05
    pan: 0.4
