cpm: 50
cycles: 1
layers:
  blast: {notes: x, wave: noise, decay: 1.15, sustain: 0, lpf: 3000, lpf_sweep: -5, gain: 0.55, reverb: 0.25}
  sub: {notes: g2, decay: 0.8, sustain: 0, sweep: -18, sweep_time: 0.5, gain: 0.35}
