cpm: 500
cycles: 1
layers:
  pop: {notes: e5, sweep: 7, decay: 0.08, sustain: 0, gain: 0.3}
