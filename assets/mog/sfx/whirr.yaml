cpm: 110
cycles: 1
layers:
  spin: {notes: e5 b4 f5 c5 g5 d5 a5 e5 b5 f5, wave: triangle, attack: 0.004, decay: 0.05, sustain: 0.3, gain: 0.45,
         pan: "[0.3 0.7]*5"}
