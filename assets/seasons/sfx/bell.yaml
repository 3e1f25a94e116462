cpm: 50
cycles: 1
layers:
  strike: {notes: "[e5,b5,g6]", decay: 0.9, sustain: 0, gain: 0.22, reverb: 0.3}
  clang: {notes: x, wave: noise, decay: 0.03, sustain: 0, hpf: 3000, gain: 0.15}
