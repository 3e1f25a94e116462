cpm: 150
cycles: 1
layers:
  growl: {notes: e2, wave: sawtooth, decay: 0.35, sustain: 0, sweep: 9, lpf: 1100, resonance: 3, gain: 0.45}
  jaws: {notes: ~ x@1.5, wave: noise, decay: 0.1, sustain: 0, gain: 0.5}
