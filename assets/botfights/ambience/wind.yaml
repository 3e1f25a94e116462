cpm: 13
layers:
  gusts: {notes: x, wave: noise, attack: 1.8, sustain: 1, release: 3, hpf: 150, lpf: <350 800 420 650>,
    lpf_sweep: <1.2 -0.9 0.6 -0.9>, resonance: 4, gain: 0.11, pan: <0.35 0.65>}
