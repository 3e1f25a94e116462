# Chiptune in C: a first-level dash.
cpm: 52.5
layers:
  lead:
    notes: >-
      <[g5 e5 ~ c5 d5 e5 g5 c6] [b5 _ g5 d5 ~ g5 a5 b5] [c6 a5 ~ e5 a5 _ g5 e5] [f5 _ a5 _ c5 _ ~ [d5 e5]]
       [f5 d5 ~ a4 d5 f5 a5 d6] [b5 g5 ~ e5 b5 _ a5 g5] [a5 c6 a5 f5 g5 b5 d6 b5] [c6 ~ g5 e5 c6 _ ~ ~]>
    wave: square
    sustain: 0.6
    legato: 0.8
    release: 0.01
    gain: 0.14
  arp: {notes: "[c4 <e4 e4 eb4 e4 eb4 eb4 e4 e4> g4 c5]*4", transpose: &roots "<0 -5 -3 5 2 4 [5 7] 0>", wave: square,
    decay: 0.07, sustain: 0.2, release: 0.01, gain: 0.068, pan: 0.3}
  bass: {notes: "[c2 c3]*4", transpose: *roots, wave: triangle, legato: 0.75, release: 0.01, gain: 0.26}
  kick: {notes: c4 ~ c4*2 ~, wave: triangle, decay: 0.08, sustain: 0, sweep: -30, sweep_time: 0.05, gain: 0.34}
  snare: {notes: "[x:0.25 x:0.25 x x:0.25]*2", wave: noise, decay: 0.07, sustain: 0, hpf: 1500, gain: 0.21}
