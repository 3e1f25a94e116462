cpm: 200
cycles: 1
layers:
  spring: {notes: c3, wave: triangle, sweep: 26, sustain: 0.6, gain: 0.5}
