# Jazz fusion in D Dorian: a slippery synth over slap bass.
cpm: 42
layers:
  lead:
    notes: >-
      <[~ [e5 f5] a5 c6 ~ b5 a5 f5] [e5 _ ~ [d5 b4] ~ f5 e5 d5]
       [~ [d5 e5] g5 b5 ~ a5 g5 e5] [bb5 _ g5 [f5 e5] c#5 _ ~ a4]
       [d5 [f5 a5] e6 _ c6 a5 ~ f5] [g5 bb5 ~ d6 [c6 bb5] a5 f5 d5]
       [~ a5 f5 [d5 f5] e5 _ d5 _] [c#5 [e5 g5] c6 bb5 a5@2 ~@2]>
    wave: sawtooth
    sustain: 0.6
    lpf: 2400
    resonance: 1.8
    gain: 0.18
    reverb: 0.15
  keys: {notes: "<[f3,c4,e4] [f3,b3,e4] [e3,b3,d4] [g3,c#4,f4] [f3,c4,e4] [f3,bb3,d4] [f3,a3,d4] [g3,c#4,f4]>(3,8,2)",
    wave: triangle, decay: 0.3, sustain: 0.4, legato: 1.4, gain: 0.12, pan: 0.3}
  bass: {notes: "d2 [~ d3] ~ d2 a2 [d3 d2] ~ a2", transpose: <0 5 -2 -5 0 5 -4 -5>, wave: square, sustain: 0.5,
    lpf: 1600, lpf_sweep: -2.5, gain: 0.24}
  kick: {notes: "c3 ~@2 c3 c3 ~@3", decay: 0.11, sustain: 0, sweep: -16, sweep_time: 0.04, gain: 0.32}
  snare: {notes: "~ [x ~ ~ x:0.3] ~ [x x:0.25]", wave: noise, decay: 0.08, sustain: 0, hpf: 1400, gain: 0.22}
  hats: {notes: "[x@2 x:0.4 x:0.6]*4", wave: noise, decay: 0.04, sustain: 0, hpf: 8000, gain: 0.091, pan: 0.7}
