cpm: 240
cycles: 1
layers:
  slap: {notes: x, wave: noise, decay: 0.14, sustain: 0, lpf: 4000, lpf_sweep: -3, gain: 0.45}
  thump: {notes: g3, wave: triangle, sweep: -18, decay: 0.2, sustain: 0, gain: 0.5}
