# Chiptune in G: a skipping overworld shuffle.
cpm: 50
layers:
  lead:
    notes: >-
      <[[d5@2 g5] [b5@2 g5] a5 [g5@2 d5]] [[e5@2 g5] c6 [b5 a5 g5] e5] [[d5@2 b4] [d5@2 g5] b5@2] [[a5@2 f#5] d5 a5 ~]
       [[b5@2 a5] [g5@2 e5] b4 [e5 f#5 g5]] [[c6@2 g5] e5 [g5@2 c6] e6] [[d6 c6 a5] f#5 [e5@2 f#5] a5] [g5 d5 g4 ~]>
    wave: square
    decay: 0.2
    sustain: 0.35
    release: 0.01
    gain: 0.16
  chirp: {notes: "[~ [g4 d5 g5]]*2", transpose: &roots <0 5 0 -5 -3 5 -5 0>, wave: square, sustain: 0, gain: 0.071,
    pan: 0.7}
  bass: {notes: "g2 d3 g2 [d3@2 g3]", transpose: *roots, wave: triangle, legato: 0.7, release: 0.01, gain: 0.28}
  kick: {notes: g3 ~ g3 ~, wave: square, decay: 0.06, sustain: 0, sweep: -24, sweep_time: 0.05, gain: 0.2}
  snare: {notes: "[x:0.3@2 x:0.2 x@2 x:0.2]*2", wave: noise, decay: 0.06, sustain: 0, hpf: 2500, gain: 0.22}
