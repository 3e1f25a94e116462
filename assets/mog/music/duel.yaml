# A minor, over A, F, D and E. A cycle is a beat. The Conductor in scenes/mog/audio.yaml brings the layers in and out.
# The hook comes round every 16 bars and the filter every 7, so the two meet again only after 199 seconds.
cpm: 135
delay_time: 0.75
delay_feedback: 0.28
layers:
  hook:
    notes: >-
      <[e5 _ ~ a4 ~ a4 c5 _ e5 _ d5 c5 ~ ~ a4 _] [f5 _ ~ a4 ~ a4 c5 _ f5 _ e5 c5 ~ ~ ~ ~]
       [d5 _ ~ f4 ~ a4 d5 _ f5 _ e5 _ d5 _ c5 _] [b4 _ _ gs4 _ _ e4 _ ~ ~ gs4 _ b4 _ d5 _]

       [e5 _ ~ a4 ~ a4 c5 _ e5 _ g5 a5 ~ ~ e5 _] [f5 _ _ e5 _ _ c5 _ a4 _ c5 _ ~ ~ ~ ~]
       [d5 _ f5 _ a5 _ f5 _ d5 _ e5 f5 ~ ~ d5 _] [e5 _ _ _ _ _ ~ ~ e5 ~ d5 ~ c5 ~ b4 ~]

       [a4 _ _ ~ ~ ~ a4 b4 c5 _ _ ~ ~ ~ e5 _] [c5 _ _ ~ ~ ~ a4 c5 f5 _ _ ~ ~ ~ e5 _]
       [d5 _ _ ~ ~ ~ a4 d5 f5 _ e5 _ d5 _ f5 _] [e5 _ ~ e5 ~ ~ b4 _ gs4 _ _ _ ~ ~ ~ ~]

       [a5 _ _ e5 _ _ c5 _ a5 _ _ e5 _ _ c5 _] [a5 _ _ f5 _ _ c5 _ a5 _ _ f5 _ _ c5 _]
       [a5 _ _ f5 _ _ d5 _ f5 _ e5 _ d5 _ c5 _] [b4 _ d5 _ e5 _ gs5 _ b5 _ _ _ ~ ~ ~ ~]>/4
    wave: square
    attack: 0.004
    decay: 0.14
    sustain: 0.5
    release: 0.06
    legato: 0.8
    gain: 0.17
    lpf: <2000 2600 3400 4400 3400 2600 2200>/4
    delay: 0.28
    reverb: 0.14
  kick:
    notes: <[d3 d3 d3 d3]!3 [d3 d3 d3 [d3 ~ d3:0.7 d3:0.8]]>/4
    attack: 0.001
    decay: 0.2
    sustain: 0
    sweep: -20
    sweep_time: 0.05
    gain: 0.44
  clap: {notes: "<[~ x ~ x]!3 [~ x ~ [x x:0.6]]>/4", wave: noise, attack: 0.002, decay: 0.14, sustain: 0, hpf: 900, lpf: 6000,
         gain: 0.24, reverb: 0.25}
  hats: {notes: "[x:0.4 x:0.3?0.4 x x:0.4?]", wave: noise, attack: 0.001, decay: 0.045, sustain: 0, hpf: 8000, gain: 0.1, pan: 0.6}
  bass:
    notes: "[~ a2 a2:0.7 a1 ~ a2 e3:0.7 a2]/2"
    transpose: &roots <0 -4 5 -5>/4
    wave: triangle
    decay: 0.08
    sustain: 0.7
    release: 0.03
    legato: 0.8
    gain: 0.3
  pad:
    notes: <[a3,c4,e4] [a3,c4,f4] [a3,d4,f4] [gs3,b3,e4]>/4
    wave: sawtooth
    attack: 0.1
    sustain: 1
    release: 0.2
    legato: 0.95
    lpf: 1100
    gain: 0.055
    pan: 0.4
    reverb: 0.35
  arpeggio: {notes: "[a4 e5 a5 e5 a4 a5]/1.5", transpose: *roots, wave: sawtooth, attack: 0.002, decay: 0.09, sustain: 0, lpf: 3000,
             gain: 0.08, pan: "[0.2 0.8]/3", delay: 0.2}
  growl: {notes: "[~ a2]", transpose: *roots, wave: sawtooth, attack: 0.01, sustain: 0.8, lpf: 1400, lpf_sweep: -2, sweep_time: 0.2,
          resonance: 3, gain: 0.17}
  toms: {notes: "<[~ ~ ~ [~ ~ d4 d4] ~ ~ [a3 ~ a3 ~] [~ f3 f3 ~]] [~ ~ ~ [~ ~ d4 d4] [~ ~ d4 d4] [~ a3 a3 ~] [a3 ~ f3 f3] [~ f3 d3 d3]]>/8",
         wave: triangle, attack: 0.001, decay: 0.16, sustain: 0, sweep: -7, sweep_time: 0.12, gain: 0.24, pan: "[0.3 0.7]/2", reverb: 0.15}
  stabs: {notes: "[~ ~ ~ [a4,e5] ~ ~ [a4,e5] ~]/2", transpose: *roots, wave: sawtooth, attack: 0.002, decay: 0.1, sustain: 0,
          lpf: 4200, gain: 0.08, pan: 0.66, reverb: 0.25}
  descant: {notes: "<[e6 c6] [c6 a5] [d6 f6] [e6 b5]>/4", wave: triangle, attack: 0.15, sustain: 0.8, release: 0.3, gain: 0.075,
            pan: 0.35, delay: 0.3, reverb: 0.4}
  heart: {notes: "[c3 c3:0.6 ~ ~ ~ ~]/2", attack: 0.004, decay: 0.18, sustain: 0, sweep: -12, sweep_time: 0.08, gain: 0.42}
