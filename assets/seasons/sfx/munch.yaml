cpm: 380
cycles: 1
layers:
  blip: {notes: g5 d6, wave: triangle, decay: 0.09, sustain: 0.1, gain: 0.3}
  crunch: {notes: x, wave: noise, decay: 0.035, sustain: 0, hpf: 2500, gain: 0.14}
