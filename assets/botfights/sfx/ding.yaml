cpm: 80
cycles: 1
layers:
  chime: {notes: "[e6,e7:0.25]", attack: 0, decay: 0.75, sustain: 0, gain: 0.35}
