# Ska punk in B-flat: horns, offbeat chops and a running bass.
cpm: 55
layers:
  lead:
    notes: >-
      <[f5 ~ f5 d5 ~ bb4 d5 f5] [g5 _ ~ d5 ~ g5 f5 d5] [eb5 ~ eb5 g5 ~ bb5 g5 eb5] [f5 _ _ c5 ~ a4 c5 eb5]
       [d5 f5 bb5 _ ~ a5 bb5 f5] [f#5 _ a5 f#5 ~ d5 ~ d5] [eb5 g5 ~ bb5 a5 f5 ~ a5] [bb5 ~ bb5 ~ bb4 _ ~ ~]>
    wave: sawtooth
    attack: 0.02
    legato: 0.8
    lpf: 1400
    lpf_sweep: 1.5
    sweep_time: 0.06
    gain: 0.21
  chops: {notes: "[~ [bb3,<d4 db4 d4!6>,f4]]*4", transpose: &roots "<0 -3 5 7 0 4 [5 7] 0>", wave: square, decay: 0.08,
    sustain: 0, hpf: 450, lpf: 3800, gain: 0.14, pan: 0.3}
  bass: {notes: "bb1 <d2 db2 d2!6> f2 bb2", transpose: *roots, wave: sawtooth, legato: 0.85, lpf: 650, gain: 0.27}
  kick: {notes: c3 ~ c3*2 ~, decay: 0.1, sustain: 0, sweep: -18, sweep_time: 0.04, gain: 0.38}
  snare: {notes: "~ x ~ <x!3 x*4>", wave: noise, decay: 0.1, sustain: 0, hpf: 1100, gain: 0.27}
  hats: {notes: "[~ x]*4", wave: noise, decay: 0.06, sustain: 0, hpf: 7500, gain: 0.09, pan: 0.7}
