cpm: 200
cycles: 1
layers:
  blip: {notes: eb3 a2@2, wave: square, decay: 0.12, sustain: 0.3, legato: 0.75, release: 0.02, lpf: 1000, gain: 0.38}
