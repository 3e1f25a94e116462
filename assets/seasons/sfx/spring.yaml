cpm: 190
cycles: 1
layers:
  boing: {notes: g3, wave: triangle, decay: 0.3, sustain: 0, sweep: 22, sweep_time: 0.22, gain: 0.45}
