cpm: 600
cycles: 1
layers:
  zip: {notes: a5, wave: triangle, sweep: -12, decay: 0.08, sustain: 0, gain: 0.07}
