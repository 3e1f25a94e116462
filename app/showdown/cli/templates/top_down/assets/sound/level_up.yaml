cpm: 130
cycles: 1
layers:
  rise: {notes: d5 f5 a5 d6 f6, wave: triangle, sustain: 0.5, release: 0.2, gain: 0.3, reverb: 0.3}
