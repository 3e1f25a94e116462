cpm: 130
cycles: 1
layers:
  whoosh: {notes: x, wave: noise, attack: 0.04, decay: 0.35, sustain: 0, lpf: 500, lpf_sweep: 2.5, gain: 0.6}
