cpm: 500
cycles: 1
layers:
  thud: {notes: c3, decay: 0.08, sustain: 0, sweep: -10, gain: 0.35}
  scuff: {notes: x, wave: noise, decay: 0.05, sustain: 0, lpf: 1200, gain: 0.16}
