cpm: 200
cycles: 1
layers:
  thud: {notes: a1, attack: 0.002, decay: 0.32, sustain: 0, gain: 0.8}    # 55 Hz
  burst: {notes: x, wave: noise, attack: 0.001, decay: 0.2, sustain: 0, lpf: 5000, lpf_sweep: -3, sweep_time: 0.18, gain: 0.7}
