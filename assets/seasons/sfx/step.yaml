cpm: 300
cycles: 1
layers:
  note: {notes: c5, wave: triangle, decay: 0.18, sustain: 0, gain: 0.36}
  tap: {notes: x, wave: noise, decay: 0.02, sustain: 0, hpf: 3000, gain: 0.2}
