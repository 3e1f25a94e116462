cpm: 900
cycles: 1
layers:
  chip: {notes: e5 a5, wave: square, lpf: 3500, legato: 0.8, release: 0.01, gain: 0.2}
