# The title theme made slow and grand, and moved down from G to E flat. A cycle is a bar.
cpm: 18
layers:
  lead:
    notes: &theme >-
      <[d5@3 g5 _ d5 b4@2] [c5 e5 g5@2 e5@3 ~] [d5@3 g5 _ a5 b5@2] [a5@4 f#5@2 ~ d5]
       [e5@3 g5 _ e5 b4@2] [c5 e5 a5@2 g5@2 e5@2] [d5@2 b5@2 a5@3 f#5] [g5@6 ~@2]
       [e5@2 g5 c6 _ b5 g5@2] [a5@3 f#5 d5@4] [d5@2 f#5 b5 _ a5 f#5@2] [g5@3 e5 b4@4]
       [c5@2 e5 a5 _ g5 e5@2] [d5@2 g5@2 b5@4] [c6@2 e5@2 f#5@2 a5@2] [g5@6 ~@2]>
    transpose: -4
    wave: sawtooth
    attack: 0.09
    sustain: 0.9
    release: 0.35
    legato: 0.94
    lpf: <2000 2800>/8
    gain: <0.17 0.2>/8
    reverb: 0.45
  horns:
    notes: *theme
    transpose: -15.95
    wave: sawtooth
    attack: 0.1
    release: 0.3
    legato: 0.94
    lpf: 1100
    gain: 0.11
    pan: 0.62
  bells: {notes: *theme, transpose: 8, decay: 0.9, sustain: 0, gain: <0 0.06>/8, pan: 0.7, reverb: 0.4}
  strings:
    notes: >-
      <[b3,d4,g4] [c4,e4,g4] [b3,d4,g4] [a3,d4,f#4] [b3,e4,g4] [c4,e4,a4] [[b3,d4,g4] [a3,d4,f#4]] [b3,d4,g4]
       [c4,e4,g4] [a3,d4,f#4] [b3,d4,f#4] [b3,e4,g4] [c4,e4,a4] [b3,d4,g4] [[c4,e4,g4] [c4,d4,f#4]] [b3,d4,g4]>
    transpose: -4
    wave: sawtooth
    attack: 0.5
    release: 0.5
    legato: 0.95
    lpf: 1300
    gain: 0.06
    pan: 0.3
    reverb: 0.5
  harp:
    notes: "[eb3 bb3 eb4 bb4 eb5 bb4 eb4 bb3]*2"
    transpose: &roots <0 5 0 7 -3 2 [0 7] 0 5 7 4 -3 2 0 [5 7] 0>
    wave: triangle
    decay: 0.5
    sustain: 0
    legato: 2
    gain: 0.08
    pan: 0.72
    reverb: 0.3
  bass: {notes: eb2 eb2, transpose: *roots, wave: triangle, attack: 0.04, release: 0.15, legato: 0.94, gain: 0.2}
  timpani:
    notes: <eb2!3 [eb2@3 [eb2:0.4 eb2:0.5 eb2:0.6 eb2:0.8]]>
    transpose: *roots
    decay: 0.5
    sustain: 0
    sweep: -1
    gain: 0.22
    reverb: 0.3
  cymbal: {notes: "<x ~!3>", wave: noise, attack: 0.02, decay: 2.6, sustain: 0, hpf: 5000, gain: 0.06, reverb: 0.3}
