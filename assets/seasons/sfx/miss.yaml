cpm: 150
cycles: 1
layers:
  buzz: {notes: "[c3,c#3]", wave: square, decay: 0.3, sustain: 0.1, lpf: 900, gain: 0.18}
