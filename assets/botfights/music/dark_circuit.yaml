# Drum and bass in F minor: a two-step break over a detuned, growling bass.
cpm: 43.5
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[c5 ~ ~ ab4 ~ f4 g4 ab4] [~ c5 ~ eb5 c5 _ ~ ~] [db5 ~ ~ ab4 ~ f4 ab4 db5] [c5 _ _ g4 _ _ ~ ~]
       [f5 ~ ~ c5 ~ ab4 c5 f5] [gb5 _ ~ db5 ~ bb4 db5 _] [f5 ~ eb5 db5 ~ ab4 f4 _] [e4 _ g4 _ c5 _ ~ ~]>
    wave: square
    sustain: 0.4
    lpf: 1900
    gain: 0.16
    delay: 0.4
  drone: {notes: "[f3,c4]", transpose: &roots <0 0 -4 -5 0 1 -4 -5>, wave: triangle, attack: 0.5, gain: 0.064,
    reverb: 0.4}
  bass: {notes: "[41,41.25]@5 [41,41.3]@3", transpose: *roots, wave: sawtooth, lpf: 900, lpf_sweep: -2, gain: 0.18}
  kick: {notes: c3 ~@4 c3 ~@2, decay: 0.13, sustain: 0, sweep: -20, sweep_time: 0.04, gain: 0.5}
  snare: {notes: "~@4 x ~@2 x:0.3 ~ x:0.3 ~@2 x ~@2 <~ x:0.5>", wave: noise, sustain: 0, hpf: 900, gain: 0.35}
  hats: {notes: "[x x:0.4]*8", wave: noise, decay: 0.03, sustain: 0, hpf: 8000, gain: 0.11, pan: 0.6}
