cpm: 600
cycles: 1
layers:
  blip: {notes: g5, wave: square, attack: 0.002, decay: 0.06, sustain: 0.4, release: 0.03, legato: 0.7, lpf: 5000, gain: 0.32}
