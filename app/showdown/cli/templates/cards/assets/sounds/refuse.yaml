cpm: 260
cycles: 1
layers:
  buzz: {notes: d3 a2, wave: square, lpf: 700, legato: 0.7, gain: 0.2}
