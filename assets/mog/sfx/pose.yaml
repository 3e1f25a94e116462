cpm: 110
cycles: 1
layers:
  brass: {notes: "[a3,e4] [e4,a4,cs5]@3", wave: sawtooth, decay: 0.25, sustain: 0.4, release: 0.12, lpf: 5000, lpf_sweep: -1.5,
          gain: 0.26, reverb: 0.3}
  gleam: {notes: ~ e7 a7 ~, attack: 0.002, decay: 0.2, sustain: 0, gain: 0.12}
