# Swinging jazz fusion in B-flat: vibes, organ and a walking bass.
cpm: 45
layers:
  lead:
    notes: >-
      <[[~@2 f5] [a5@2 c6] [a5@2 f5] d5] [[b4@2 d5] [f5@2 ab5] g5 ~] [[eb5 g5 bb5] [d6@2 c6] [~@2 g5] eb5]
       [[a5@2 gb5] [f5@2 eb5] c5 [~@2 c#5]] [[d5@2 f5] [a5@2 c6] ~ [c6@2 a5]] [[bb5@2 ab5] f5 [db5 f5 ab5] b5]
       [[bb5@2 g5] [eb5@2 d5] [c5@2 eb5] g5] [[eb5@2 b4] [a4@2 gb5] eb5 ~]>
    wave: triangle
    decay: 0.4
    sustain: 0.25
    release: 0.12
    gain: 0.24
    reverb: 0.2
  organ:
    notes: <[a3,d4,f4] [b3,e4,f4] [bb3,eb4,g4] [a3,eb4,g4] [a3,c4,f4] [b3,f4,bb4] [bb3,eb4,g4] [a3,eb4,gb4]>(2,12)
    wave: square
    legato: 1.8
    lpf: 1300
    gain: 0.048
    pan: 0.3
  bass:
    notes: >-
      <[bb1 d2 f2 ab2] [g2 f2 d2 b1] [c2 eb2 g2 gb2] [f2 a2 f2 eb2]
       [d2 f2 a2 d2] [db2 f2 ab2 db2] [c2 d2 eb2 g2] [b1 eb2 gb2 b1]>
    wave: triangle
    decay: 0.3
    sustain: 0.45
    gain: 0.26
  ride: {notes: "[x [x@2 x:0.6]]*2", wave: noise, decay: 0.22, sustain: 0, hpf: 7000, gain: 0.088, pan: 0.7}
  brush: {notes: "~ x ~ [x@2 <~ x:0.7>]", wave: noise, decay: 0.07, sustain: 0, hpf: 1200, lpf: 5000, gain: 0.13}
  kick: {notes: "bb2@11 <~ bb2>", decay: 0.12, sustain: 0, sweep: -12, sweep_time: 0.05, gain: 0.2}
