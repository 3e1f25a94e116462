cpm: 110
cycles: 1
layers:
  beam: {notes: "[c7,96.4,g6]", wave: sawtooth, decay: 0.5, sustain: 0.4, sweep: -26, lpf: 7000, gain: 0.17}
  hum: {notes: c3, wave: square, lpf: 600, gain: 0.08}
