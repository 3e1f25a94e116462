# Viennese waltz in D, with the second beat a little early. A cycle is a bar of three; platforms keep this tempo.
cpm: 50
layers:
  lead:
    notes: &tune >-
      <[a4@3 d5 c#5 d5] [f#5@2 a4] [g5@3 f#5 e5@2] [c#5 ~ a4] [g4@3 c#5 b4 c#5] [e5@2 g5] [f#5@3 b5 a5@2] [f#5@2 ~]
       [a4@3 d5 c#5 d5] [f#5@2 c5] [b4@3 d5 g5@2] [b5@2 g5] [f#5@3 a5 d5@2] [e5 g5 c#5] d5 [~ d5 e5]
       [f#5 ~ f#5 ~ b5 ~] [f#5@3 e5 d5@2] [e5 ~ e5 ~ a#5 ~] [e5@3 d5 c#5@2]
       [b4 d5 g5] [a5@2 f#5] [g#5@3 e5 b4 d5] [c#5@2 a4]
       [b4@3 g5 f#5 g5] [bb5@2 g5] [a5@3 f#5 e5 f#5] [d#5@2 b4] [e5 b5 g5] [e5@3 a4 c#5 e5] d5 [~ ~ e4]>
    wave: sawtooth
    attack: 0.05
    release: 0.15
    legato: 0.92
    lpf: 2300
    gain: 0.2
    pan: 0.45
    reverb: 0.35
  violas:
    notes: *tune
    transpose: -11.95
    wave: triangle
    attack: 0.07
    legato: 0.92
    gain: 0.1
    pan: 0.6
    reverb: 0.3
  chords:
    notes: >-
      <[~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34]
       [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34] [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34]
       [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34] [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34]
       [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34]
       [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [a3,c4,f#4]@36 [a3,c4,f#4]@34]
       [~@30 [b3,d4,g4]@36 [b3,d4,g4]@34] [~@30 [b3,e4,g4]@36 [b3,e4,g4]@34]
       [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34]
       [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34]
       [~@30 [b3,d4,f#4]@36 [b3,d4,f#4]@34] [~@30 [b3,d4,f#4]@36 [b3,d4,f#4]@34]
       [~@30 [a#3,c#4,e4]@36 [a#3,c#4,e4]@34] [~@30 [a#3,c#4,e4]@36 [a#3,c#4,e4]@34]
       [~@30 [b3,d4,g4]@36 [b3,d4,g4]@34] [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34]
       [~@30 [g#3,d4,e4]@36 [g#3,d4,e4]@34] [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34]
       [~@30 [b3,d4,g4]@36 [b3,d4,g4]@34] [~@30 [bb3,d4,g4]@36 [bb3,d4,g4]@34]
       [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [a3,d#4,f#4]@36 [a3,d#4,f#4]@34]
       [~@30 [b3,e4,g4]@36 [b3,e4,g4]@34] [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34]
       [~@30 [a3,d4,f#4]@36 [a3,d4,f#4]@34] [~@30 [g3,c#4,e4]@36 [g3,c#4,e4]@34]>
    wave: triangle
    decay: 0.25
    sustain: 0.2
    legato: 0.55
    gain: 0.12
    pan: 0.35
    reverb: 0.25
  bass:
    notes: >-
      <d3 a2 e2 a2 e2 a2 d3 a2 d3 d2 g2 e2 a2 a2 d3 d2
       b2 f#2 f#2 a#2 g2 f#2 e2 a2 g2 g2 a2 b2 e2 a2 d3 a2>
    wave: triangle
    decay: 0.5
    sustain: 0.4
    release: 0.15
    legato: 0.55
    gain: 0.42
  triangle: {notes: "<a7 ~ ~ ~>", decay: 0.7, sustain: 0, gain: 0.025, pan: 0.7, reverb: 0.3}
  # Season 2 adds the last two.
  drive:
    notes: <[a2@30 x@36 x@34] [a2@30 x@36 [x x:0.6 x:0.8]@34]>
    wave: sine@30 noise@70
    decay: 0.25@30 0.11@70
    sustain: 0
    sweep: -12
    sweep_time: 0.08
    lpf: 6000
    gain: 0.34@30 0.17@70
  counter:
    notes: >-
      <f#5 [~ a5 d6] c#6 [~ e6 c#6] e6 [c#6 b5 a5] d6 [~ ~ a5 b5 c#6 d6]
       f#6 [d6 c6 a5] b5 [g5 b5 e6] d6 [c#6 b5 a5] [f#5 a5 d6] [f#6 ~ ~]
       d6 [b5 c#6 d6] c#6 [a#5 b5 c#6] d6 [f#6 e6 d6] b5 [a5 c#6 e6]
       d6 [d6 e6 d6] d6 [b5 a5 f#5] g5 [a5 b5 c#6] [d6 a5 f#5] [g5 e5 c#5]>
    attack: 0.03
    legato: 0.85
    gain: 0.08
    pan: 0.75
    reverb: 0.35
