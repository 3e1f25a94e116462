cpm: 900
cycles: 1
layers:
  tick: {notes: b5, wave: triangle, decay: 0.04, sustain: 0, gain: 0.25}
