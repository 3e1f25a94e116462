cpm: 220
cycles: 1
layers:
  toy: {notes: f6 c7, wave: triangle, attack: 0.02, legato: 0.7, release: 0.02, sweep: 8 -5, gain: 0.35}
