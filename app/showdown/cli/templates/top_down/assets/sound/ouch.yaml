cpm: 220
cycles: 1
layers:
  yelp: {notes: e4, wave: sawtooth, sweep: -14, decay: 0.25, sustain: 0, lpf: 1800, gain: 0.65}
