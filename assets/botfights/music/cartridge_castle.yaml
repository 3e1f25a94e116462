# Chiptune in B minor: baroque runs down a haunted corridor.
cpm: 55
layers:
  lead:
    notes: >-
      <[b4 f#5 d5 f#5 b5 _ [a5 g5] f#5] [g5 e5 b4 e5 g5 _ [f#5 e5] d5]
       [c#5 e5 a5 e5 c#6 _ b5 a5] [f#5 _ d6 _ a5 _ ~ f#5]
       [g5 b5 d6 b5 g5 d5 [e5 f#5] g5] [e5 _ g5 b5 e6 d6 c#6 b5]
       [a#5 f#5 c#5 f#5 a#5 _ c#6 _] [b5 [d6 c#6] b5 f#5 b4@3 ~]>
    wave: square
    legato: 0.85
    release: 0.01
    gain: 0.11
  arp: {notes: "[b3 <d4 d4 d#4 d#4 d#4 d4 d#4 d4> f#4]*8", transpose: &roots <0 5 -2 3 -4 5 -5 0>, wave: sawtooth,
    release: 0.01, gain: 0.069, pan: 0.3}
  bass: {notes: b2 b2 f#2 b2 ~ b2 f#3 b2, transpose: *roots, wave: triangle, legato: 0.8, release: 0.01, gain: 0.27}
  kick: {notes: "b3(3,8)", wave: triangle, decay: 0.09, sustain: 0, sweep: -28, sweep_time: 0.05, gain: 0.35}
  snare: {notes: "~ x ~ <x [x x:0.6 x:0.6 x]>", wave: noise, decay: 0.09, sustain: 0, lpf: 6000, gain: 0.24}
