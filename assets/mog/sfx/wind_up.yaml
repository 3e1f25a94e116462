cpm: 150
cycles: 1
layers:
  rise: {notes: e4, wave: square, attack: 0.05, sustain: 1, release: 0.02, sweep: 12, sweep_time: 0.4, lpf: 1800, gain: 0.2}
  air: {notes: x, wave: noise, attack: 0.35, sustain: 1, release: 0.04, lpf: 900, lpf_sweep: 2.5, sweep_time: 0.4, gain: 0.2}
