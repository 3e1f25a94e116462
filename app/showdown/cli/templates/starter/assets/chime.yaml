cpm: 240
cycles: 1
layers:
  chime: {notes: e5 g5 c6, wave: triangle, sustain: 0.4, gain: 0.5, reverb: 0.2}
