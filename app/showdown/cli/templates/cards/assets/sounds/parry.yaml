cpm: 200
cycles: 1
layers:
  ting: {notes: "[e6,a#6]", wave: triangle, decay: 0.25, sustain: 0, gain: 0.2, reverb: 0.3}
