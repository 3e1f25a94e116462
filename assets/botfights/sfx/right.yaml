cpm: 260
cycles: 1
layers:
  blip: {notes: a5 e6@2, decay: 0.14, sustain: 0.1, gain: 0.26}
