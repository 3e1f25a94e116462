cpm: 600
cycles: 1
layers:
  pop: {notes: d4 | f4 | a4, sweep: 10, decay: 0.07, sustain: 0, gain: 0.16}
