cpm: 220
cycles: 1
layers:
  yelp: {notes: a4, wave: sawtooth, decay: 0.24, sustain: 0, sweep: -14, lpf: 2200, gain: 0.32}
  bump: {notes: x, wave: noise, decay: 0.09, sustain: 0, lpf: 2400, gain: 0.32}
