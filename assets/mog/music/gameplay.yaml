# A minor. A cycle is a beat, so each [...] below is a bar and <...>/4 plays one after another.
# The lead comes round every 16 bars and the chords every 12, so the two meet again only after 85 seconds.
cpm: 135
delay_time: 0.75
delay_feedback: 0.3
layers:
  lead:
    notes: >-
      <[a4 _ ~ a4 c5 _ e5 _ ~ ~ d5 _ c5 _ d5 _] [c5 _ _ a4 _ _ ~ ~ ~ ~ g4 _ a4 _ c5 _]
       [e5 _ ~ e5 g5 _ e5 _ ~ ~ d5 _ c5 _ d5 _] [d5 _ _ e5 _ _ d5 _ _ _ ~ ~ g4 _ ~ ~]

       [a4 _ ~ a4 c5 _ e5 _ ~ ~ g5 _ e5 _ g5 _] [a5 _ _ g5 _ _ e5 _ _ _ ~ ~ c5 _ d5 _]
       [e5 _ _ d5 _ _ c5 _ a4 _ c5 _ d5 e5 c5 _] [d5 _ _ _ _ _ ~ ~ g4 _ a4 _ g4 _ e4 _]

       [a4 ~ a4 ~ ~ ~ e4 g4 a4 _ ~ ~ ~ ~ ~ ~] [a4 ~ a4 ~ ~ ~ g4 a4 c5 _ a4 _ ~ ~ ~ ~]
       [c5 ~ c5 ~ ~ ~ a4 c5 e5 _ ~ ~ ~ ~ ~ ~] [d5 _ d5 _ ~ d5 ~ d5 e5 _ d5 _ g5 _ _ _]

       [a5 _ _ _ _ _ g5 _ e5 _ _ _ d5 _ e5 _] [c5 _ _ _ _ _ d5 _ c5 _ a4 _ _ _ ~ ~]
       [e5 _ _ g5 _ _ a5 _ g5 _ e5 _ d5 _ c5 _] [d5 _ _ _ e5 d5 c5 a4 g4 _ _ _ ~ ~ e4 g4]>/4
    wave: sawtooth
    attack: 0.006
    decay: 0.18
    sustain: 0.55
    release: 0.08
    legato: 0.85
    gain: 0.24
    lpf: <1500 1900 2500 3300 4200 3300 2500>/4    # the cycling filter: seven bars round
    resonance: 1.5
    delay: 0.3
    reverb: 0.16
  kick:
    notes: <[e3 e3 e3 e3]!3 [e3 e3 [e3 ~ ~ e3:0.6] [e3 e3:0.8]]>/4
    attack: 0.001
    decay: 0.22
    sustain: 0
    sweep: -22
    sweep_time: 0.06
    gain: 0.46
  snare:
    notes: &backbeat <[~ x ~ x]!3 [~ x ~ [x ~ ~ x:0.4]] [~ x ~ x]!3 [~ x [~ x:0.5] [x x:0.5 x:0.7 x:0.9]]>/4
    wave: noise
    attack: 0.001
    decay: 0.17
    sustain: 0
    hpf: 1100
    lpf: 8000
    gain: 0.22
    reverb: 0.2
  snare_body:
    notes: *backbeat
    wave: triangle
    transpose: 9
    attack: 0.001
    decay: 0.09
    sustain: 0
    sweep: -5
    sweep_time: 0.05
    gain: 0.17
  bass:
    # The figure keeps clear of the kick, and `transpose` takes it through three progressions of four bars.
    notes: "[~ c2 c3 c2:0.8]"
    transpose: <-3 -7 0 -5  -7 -5 -3 -3  2 -7 -3 -5>/4
    wave: triangle
    attack: 0.004
    decay: 0.1
    sustain: 0.7
    release: 0.03
    legato: 0.85
    gain: 0.3
  pad:
    notes: >-
      <[a3,c4,e4] [a3,c4,f4] [g3,c4,e4] [g3,b3,d4]
       [a3,c4,f4] [b3,d4,g4] [a3,c4,e4] [a3,c4,e4]
       [a3,d4,f4] [a3,c4,f4] [a3,c4,e4] [g3,b3,d4]>/4
    wave: sawtooth
    attack: 0.12
    sustain: 1
    release: 0.25
    legato: 0.94
    lpf: 950
    gain: 0.055
    pan: 0.42
    reverb: 0.35
  arpeggio:
    # Three beats long once sped up, so it drifts against the bar.
    notes: "[a4 e5 a5 e5:0.6 g5 e5:0.6 d5 e5 a5 c6 a5:0.6 g5]/4.5"
    fast: 1.5
    wave: square
    attack: 0.002
    decay: 0.08
    sustain: 0
    lpf: 2600
    gain: 0.045
    pan: "[0.2 0.8]/3"
    delay: 0.25
  hats:
    notes: "[x:0.5 x:0.4? x x:0.4?0.3 x:0.5 x:0.6?0.6 x x:0.3? x:0.5?0.2 x:0.4? x x:0.6?]/9"
    fast: 3
    wave: noise
    attack: 0.001
    decay: 0.05
    sustain: 0
    hpf: 7500
    gain: 0.11
    pan: 0.62
