cpm: 420
cycles: 1
layers:
  pop: {notes: c5 g5, wave: triangle, sweep: -12, sustain: 0.5, gain: 0.5}
  crunch: {notes: x, wave: noise, decay: 0.06, sustain: 0, lpf: 3000, gain: 0.25}
