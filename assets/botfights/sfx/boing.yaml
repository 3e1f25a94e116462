cpm: 110
cycles: 1
layers:
  spring: {notes: d3 a3:0.8 b3:0.6 c4:0.45 c#4:0.3 d4:0.2 d4:0.1, wave: sawtooth, sweep: 9 -4 4 -3 3 -2 2,
    release: 0.01, lpf: 900, resonance: 4, gain: 0.35}
