cpm: 70
cycles: 1
layers:
  whine: {notes: "[c3,48.3,g3]", wave: sawtooth, attack: 0.7, sustain: 1, sweep: 28, lpf: 500, lpf_sweep: 3.5,
    gain: 0.17}
