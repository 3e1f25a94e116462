cpm: 900
cycles: 1
layers:
  reed: {notes: g3, wave: sawtooth, lpf: 900, lpf_sweep: 1.5, resonance: 2, sweep: 1, release: 0.02, gain: 0.22}
