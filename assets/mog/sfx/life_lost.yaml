cpm: 120
cycles: 1
layers:
  falling: {notes: a4 f4 c4@2, wave: square, decay: 0.15, sustain: 0.5, release: 0.08, legato: 0.85, lpf: 2200, gain: 0.36}
