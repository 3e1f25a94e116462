cpm: 200
cycles: 1
layers:
  chime: {notes: c5 e5 g5 b5 c6, wave: triangle, attack: 0.002, decay: 0.1, sustain: 0.45, release: 0.12, gain: 0.62, reverb: 0.15}
  sparkle: {notes: c7 e7 g7 b7 c8, attack: 0.002, decay: 0.07, sustain: 0, gain: 0.09, pan: 0.3 0.4 0.5 0.6 0.7}
