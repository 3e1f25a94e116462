cpm: 95
cycles: 1
layers:
  tyres: {notes: "[93,93.7] [94,94.9] [92.5,93.4]@2", wave: sawtooth, attack: 0.02, sweep: 1 -1 -4 -4, lpf: 4200,
    gain: 0.21}
  rubber: {notes: x, wave: noise, attack: 0.05, hpf: 1800, lpf: 2600, resonance: 6, gain: 0.12}
