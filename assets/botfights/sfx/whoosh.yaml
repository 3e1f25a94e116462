cpm: 130
cycles: 1
layers:
  air: {notes: x, wave: noise, attack: 0.18, decay: 0.28, sustain: 0, hpf: 250, lpf: 3000, lpf_sweep: -2.5,
    resonance: 2, gain: 0.7}
