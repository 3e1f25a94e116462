cpm: 1200
cycles: 1
layers:
  tick: {notes: c6, wave: triangle, sustain: 0.2, gain: 0.2}
