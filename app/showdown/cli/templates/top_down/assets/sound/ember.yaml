cpm: 400
cycles: 1
layers:
  ping: {notes: a5 d6, decay: 0.08, sustain: 0.1, gain: 0.16}
