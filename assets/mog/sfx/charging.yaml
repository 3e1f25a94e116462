cpm: 500
cycles: 1
layers:
  tick: {notes: e6 a6, wave: triangle, attack: 0.002, decay: 0.05, sustain: 0.2, gain: 0.34}
