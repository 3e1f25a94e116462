cpm: 100
cycles: 1
layers:
  steps: {notes: a2 c3 e3 a3, wave: sawtooth, decay: 0.1, sustain: 0.6, legato: 0.8, sweep: 2, lpf: 1600, gain: 0.42}
  air: {notes: x, wave: noise, attack: 0.5, sustain: 1, release: 0.05, lpf: 500, lpf_sweep: 3, sweep_time: 0.6, gain: 0.24}
