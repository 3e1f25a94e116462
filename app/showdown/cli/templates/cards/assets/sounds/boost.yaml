cpm: 220
cycles: 1
layers:
  chime: {notes: c5 e5 a5, wave: triangle, decay: 0.15, sustain: 0.1, gain: 0.32, reverb: 0.3}
