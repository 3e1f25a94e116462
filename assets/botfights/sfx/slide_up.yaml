cpm: 115
cycles: 1
layers:
  whistle: {notes: a4, attack: 0.03, sweep: 24, gain: 0.33}
  breath: {notes: x, wave: noise, attack: 0.03, lpf: 440, lpf_sweep: 2, resonance: 8, gain: 0.04}
