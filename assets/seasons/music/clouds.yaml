# Airy and soaring, in A lydian: a flute over rippling arpeggios. A cycle is a bar.
cpm: 27
delay_time: 0.1875
delay_feedback: 0.4
layers:
  lead:
    notes: >-
      <[e5@3 a5 g#5@2 e5@2] [f#5@4 d#5@2 b4@2] [c#5@3 e5 a5@2 c#6@2] [b5@6 ~@2]
       [a5@3 c#6 a5@2 f#5@2] [g#5@4 d#5@2 b4@2] [d#5@3 f#5 b5@2 d#5@2] [e5@6 ~ e5]
       [g#5@2 c#6@4 b5 g#5] [b5@2 d#6@4 b5@2] [e6@3 d#6 c#6@2 a5@2] [b5@4 f#5@2 ~@2]
       [a5@2 c#6@4 b5 a5] [g#5@2 b5@4 g#5@2] [f#5@3 d#5 f#5@2 b5@2] [a5@6 ~@2]>
    attack: 0.08
    release: 0.35
    legato: 0.92
    gain: 0.17
    delay: 0.2
    reverb: 0.4
  arpeggio:
    notes: >-
      <[a3 e4 a4 c#5 d#5 c#5 a4 e4] [b3 f#4 b4 d#5 f#5 d#5 b4 f#4]
       [a3 e4 a4 c#5 e5 c#5 a4 e4] [b3 f#4 b4 d#5 f#5 d#5 b4 f#4]
       [f#3 c#4 f#4 a4 c#5 a4 f#4 c#4] [g#3 d#4 g#4 b4 d#5 b4 g#4 d#4]
       [b3 f#4 b4 c#5 d#5 b4 f#4 d#4] [a3 e4 a4 c#5 d#5 c#5 a4 e4]
       [c#4 e4 g#4 c#5 e5 c#5 g#4 e4] [b3 f#4 b4 d#5 f#5 d#5 b4 f#4]
       [a3 e4 a4 c#5 e5 c#5 a4 e4] [b3 f#4 b4 d#5 f#5 d#5 b4 f#4]
       [f#3 c#4 f#4 a4 c#5 a4 f#4 c#4] [g#3 d#4 g#4 b4 d#5 b4 g#4 d#4]
       [b3 f#4 b4 c#5 d#5 b4 f#4 d#4] [a3 e4 a4 c#5 d#5 c#5 a4 e4]>
    wave: triangle
    decay: 0.45
    sustain: 0
    legato: 2
    gain: 0.15
    pan: 0.25 0.4 0.6 0.75
    delay: 0.45
    reverb: 0.25
  pad:
    notes: >-
      <[c#4,e4] [d#4,f#4] [c#4,e4] [d#4,f#4] [c#4,f#4] [b3,d#4] [d#4,f#4] [c#4,e4]
       [e4,g#4] [d#4,f#4] [c#4,e4] [d#4,f#4] [c#4,f#4] [b3,d#4] [d#4,f#4] [c#4,e4]>
    wave: sawtooth
    attack: 0.7
    release: 0.5
    legato: 0.95
    lpf: 1500
    gain: 0.05
    reverb: 0.5
  bass:
    notes: <a2 a2 a2 a2 f#2 g#2 b2 a2 c#3 b2 a2 a2 f#2 g#2 b2 a2>
    wave: triangle
    attack: 0.05
    decay: 1.2
    sustain: 0.55
    release: 0.2
    legato: 0.94
    gain: 0.22
  wind: {notes: "<x ~>", wave: noise, attack: 1.8, release: 2, hpf: 4500, lpf: 9000, gain: 0.018, pan: <0.3 0.7>/2}
  # Season 2 adds the last two.
  drive:
    notes: c3 [x:0.3 x:0.2] x c3 [x:0.3 x:0.2] c3 x [x:0.3 x:0.4]
    wave: sine noise@2 sine noise sine noise@2
    decay: 0.15
    sustain: 0
    sweep: -18
    sweep_time: 0.06
    lpf: 8000
    gain: 0.36 0.18@2 0.3 0.18 0.3 0.18@2
    reverb: 0.12
  counter:
    notes: >-
      <[c#5 b4 c#5 ~] [~ b5 f#5 d#5] [e5@2 c#5 e5] [~ d#5 f#5 d#6]
       [c#5@2 f#5 a5] [~ b5 g#5 d#5] [b4@2 d#5 f#5] [~ a5 b5 c#6]
       [e5@2 g#5 e5] [d#5@2 f#5 d#5] [c#5@2 e5 c#5] [~ d#5 b4 d#5]
       [f#5@2 a5 f#5] [d#5@2 g#5 d#5] [b4@2 d#5 f#5] [~ e5 d#5 c#5]>
    wave: square
    attack: 0.02
    decay: 0.4
    sustain: 0.3
    lpf: 2400
    gain: 0.07
    pan: 0.75
    delay: 0.3
