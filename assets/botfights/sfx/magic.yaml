cpm: 105
cycles: 1
layers:
  sparkle: {notes: d5 f#5 a5 c#6 e6 g#6 a6 e7, wave: triangle, decay: 0.28, sustain: 0, legato: 3, gain: 0.24,
    reverb: 0.5, pan: 0.3 0.45 0.55 0.7}
