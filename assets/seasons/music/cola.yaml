# Fizzy funk in F minor, with bubbles rising through it. A cycle is a bar.
cpm: 28
delay_time: 0.1875
layers:
  lead:
    notes: >-
      <[f5 ~ ~ c5 ~ eb5 f5 ~ ab5 _ _ f5 ~ ~ eb5 ~] [f5 _ ~ c5 ~ ~ ab4 bb4 c5 _ _ _ ~@4]
       [f5 ~ ~ d5 ~ f5 g5 ~ ab5 _ _ bb5 ~ ~ ab5 ~] [g5 _ ~ e5 ~ ~ c5 e5 g5 _ _ _ ~@4]
       [f5 ~ ~ c5 ~ eb5 f5 ~ ab5 _ _ c6 ~ ~ bb5 ~] [ab5 _ ~ f5 ~ ~ db5 f5 ab5 _ _ _ ~ ~ f5 ~]
       [db5 ~ ~ f5 ~ db5 bb4 ~ c5 _ _ e5 ~ ~ g5 ~] [f5 _ ~ ab4 ~ ~ f4 _ _ _ ~@6]>
    wave: square
    decay: 0.2
    sustain: 0.6
    lpf: 700
    lpf_sweep: 1.7
    sweep_time: 0.09
    resonance: 2.5
    gain: 0.13
    delay: 0.15
  clavinet:
    notes: >-
      <[ab3,c4,eb4]*16 [ab3,c4,eb4]*16 [ab3,d4,f4]*16 [bb3,c4,e4]*16
       [ab3,c4,eb4]*16 [ab3,db4,f4]*16 [[bb3,db4,f4]*8 [bb3,c4,e4]*8] [ab3,c4,f4]*16>
    wave: sawtooth
    decay: 0.12
    sustain: 0
    lpf: 2600
    lpf_sweep: -1.3
    resonance: 2
    gain: 0 0 0.12 0 0 0.1 0 0 0 0 0.12 0 0 0.08 0.12 0
    pan: 0.3
  bass:
    notes: f2 _ ~ f2 ~ ~ f3 ~ f2 _ ~ c3 ~ f2 c3 f3
    transpose: <0 0 5 -5 0 -4 [5 -5] 0>
    wave: sawtooth
    decay: 0.2
    sustain: 0.6
    legato: 0.85
    lpf: 1100
    lpf_sweep: -2
    resonance: 2.5
    gain: 0.3
  bubbles:
    notes: "{c5 ~ f5 ~ ~ bb5 ~ g5 c6 ~ ~}%16"
    decay: 0.07
    sustain: 0
    sweep: 12
    sweep_time: 0.06
    gain: 0.03 0.03 0.05 0.1
    pan: "[0.2 0.8 0.6]*2"
    delay: 0.3
  kick: {notes: "c3 [~ ~ c3:0.7 ~] c3 ~", decay: 0.14, sustain: 0, sweep: -18, sweep_time: 0.05, gain: 0.34}
  snare: {notes: "~ x ~ [x ~ ~ x:0.4]", wave: noise, decay: 0.11, sustain: 0, hpf: 1000, lpf: 5500, gain: 0.22}
  fizz: {notes: "[x x:0.4 x:0.7 x:0.4]*4", wave: noise, decay: 0.05, sustain: 0, hpf: 8000, gain: 0.07, pan: 0.65}
