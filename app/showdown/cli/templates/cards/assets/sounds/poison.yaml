cpm: 170
cycles: 1
layers:
  bubbles: {notes: c4 g4 d#4 a#4, sweep: 9, decay: 0.08, sustain: 0, gain: 0.35}
