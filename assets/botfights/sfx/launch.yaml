cpm: 65
cycles: 1
layers:
  thrust: {notes: x, wave: noise, attack: 0.08, decay: 1, sustain: 0.1, lpf: 350, lpf_sweep: 4, gain: 1.1}
  climb: {notes: e2, wave: triangle, decay: 1.1, sustain: 0.1, sweep: 44, gain: 0.4}
