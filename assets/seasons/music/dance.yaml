# Rhythm-game backing in C at 100 beats a minute. A cycle is a bar: count-in, two of groove, then the closing hit.
cpm: 25
cycles: 4
layers:
  clicks: {notes: "<c6*4 ~ ~ ~>", wave: triangle, attack: 0.001, decay: 0.08, sustain: 0, gain: 0.55}
  kick: {notes: "<~ c3*4 c3*4 c3>", attack: 0.001, decay: 0.24, sustain: 0, sweep: -18, sweep_time: 0.06, gain: 0.5}
  clap: {notes: "<~ [x:0.7 x]*2 [x:0.7 x]*2 x>", wave: noise, decay: 0.11, sustain: 0, hpf: 1100, lpf: 6000, gain: 0.3}
  hats: {notes: "<~ [~ x]*4 [~ x]*4 ~>", wave: noise, decay: 0.04, sustain: 0, hpf: 8000, gain: 0.05, pan: 0.65}
  bass:
    notes: <~ [c3 c3 a2 a2] [f2 f2 g2 g2] c2>
    wave: sawtooth
    decay: <0.3!3 1.5>
    sustain: 0.5
    legato: 0.65
    release: 0.1
    lpf: 1000
    lpf_sweep: -1.5
    gain: 0.38
  stabs:
    notes: <~ [[g3,c4,e4]*2 [a3,c4,e4]*2] [[a3,c4,f4]*2 [g3,c4,d4]*2] [g3,c4,e4,c5]>
    wave: sawtooth
    decay: <0.3!3 1.8>
    sustain: 0
    lpf: 1900
    gain: 0.13
    pan: 0.4
    reverb: 0.15
  crash: {notes: "<~ ~ ~ x>", wave: noise, decay: 1.5, sustain: 0, hpf: 4500, gain: 0.12, reverb: 0.2}
