# Synthwave in F-sharp minor: a night chase on a galloping bass.
cpm: 49.5
delay_time: 0.125
layers:
  lead:
    notes: >-
      <[f#4 ~ c#5 f#4 ~ b4 a4 g#4] [a4 _ f#4 ~ ~ c#5 e5 f#5] [f#5 ~ d5 f#5 ~ e5 d5 a4] [b4 _ _ g#4 _ _ e5 _]
       [f#5 ~ a5 f#5 ~ g#5 a5 c#6] [b5 _ f#5 _ d5 _ f#5 b5] [a5 _ _ f#5 _ _ d5 f#5] [g#5 _ f5 _ c#5 _ g#4 ~]>
    wave: sawtooth
    lpf: 5000
    lpf_sweep: -1.5
    resonance: 2
    gain: 0.15
    delay: 0.3
  stabs: {notes: "[f#3,c#4,f#4](3,8)", transpose: &roots <0 0 -4 -2 0 5 -4 -5>, wave: sawtooth, decay: 0.3, sustain: 0,
    lpf: 1800, gain: 0.1, pan: 0.3, reverb: 0.3}
  bass: {notes: "[f#2@2 f#2 f#2]*4", transpose: *roots, wave: square, legato: 0.6, lpf: 480, gain: 0.15}
  kick: {notes: d3*4, decay: 0.14, sustain: 0, sweep: -22, sweep_time: 0.05, gain: 0.35}
  snare: {notes: ~ x ~ x, wave: noise, decay: 0.18, sustain: 0, hpf: 1200, gain: 0.17, reverb: 0.4}
  toms: {notes: "<~!3 [~ [a3 a3 e3 c#3]]>", decay: 0.2, sustain: 0, sweep: -9, gain: 0.23, reverb: 0.3}
