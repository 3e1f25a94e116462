cpm: 90
cycles: 1
layers:
  whistle: {notes: c6, wave: triangle, sweep: -26, sustain: 0.6, gain: 0.25}
