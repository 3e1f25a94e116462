cpm: 260
cycles: 1
layers:
  bonk: {notes: a4, wave: square, attack: 0.001, decay: 0.18, sustain: 0, sweep: -14, sweep_time: 0.15, lpf: 2400, gain: 0.4}
  knock: {notes: x, wave: noise, attack: 0.001, decay: 0.05, sustain: 0, lpf: 3000, gain: 0.35}
