cpm: 220
cycles: 1
layers:
  arc: {notes: c7 f#5 a6 d5 g6:0.7 c5:0.5, wave: sawtooth, attack: 0, release: 0, sweep: -30, gain: 0.3}
  mains: {notes: b1, wave: sawtooth, decay: 0.3, sustain: 0, hpf: 700, gain: 0.2}
  sparks: {notes: "x(5,12)", wave: noise, decay: 0.02, sustain: 0, hpf: 4000, gain: 0.18}
