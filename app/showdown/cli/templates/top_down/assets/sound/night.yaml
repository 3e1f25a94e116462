# A cycle is a bar, and the tune is eight bars long.
cpm: 33
delay_time: 0.1875
layers:
  bass:
    notes: "[d2 ~ a2 d2]*2"
    transpose: <0 0 -4 -5 0 3 -4 -5>
    wave: triangle
    decay: 0.15
    sustain: 0.4
    gain: 0.28
  chords:
    notes: "<[d4,f4,a4] [d4,f4,a4] [d4,f4,bb4] [c#4,e4,a4] [d4,f4,a4] [c4,f4,a4] [d4,f4,bb4] [c#4,e4,a4]>"
    wave: sawtooth
    attack: 0.3
    lpf: 700
    gain: 0.045
    reverb: 0.4
  tune:
    notes: >-
      <[d5 ~ f5 a5 g#5 a5 f5 ~] [d5 e5 f5 e5 d5 ~ a4 ~] [bb4 ~ d5 f5 e5 f5 d5 ~] [c#5 d5 e5 c#5 a4 ~ ~ ~]
      [d5 ~ f5 a5 d6 ~ a5 ~] [c6 bb5 a5 g5 f5 ~ a5 ~] [bb5 a5 g5 f5 d5 ~ f5 ~] [e5 ~ a5 ~ c#5 ~ e5 ~]>
    wave: square
    decay: 0.16
    sustain: 0.15
    lpf: 2200
    gain: 0.12
    delay: 0.25
  kick: {notes: a2*4, sweep: -20, sweep_time: 0.08, decay: 0.12, sustain: 0, gain: 0.22}
  bones: {notes: "[~ x ~ x:0.5]*2 [~ x]*2", wave: noise, decay: 0.035, sustain: 0, hpf: 5500, gain: 0.09}
