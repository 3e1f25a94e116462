cpm: 380
cycles: 1
layers:
  body: {notes: a3, wave: triangle, decay: 0.13, sustain: 0, sweep: -20, sweep_time: 0.05, gain: 0.5}
  knuckles: {notes: x, wave: noise, attack: 0, decay: 0.06, sustain: 0, hpf: 400, lpf: 4500, gain: 0.4}
