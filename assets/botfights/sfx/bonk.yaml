cpm: 260
cycles: 1
layers:
  wood: {notes: "[e5,91.5:0.4]", wave: triangle, attack: 0, decay: 0.16, sustain: 0, sweep: -7, sweep_time: 0.06,
    gain: 0.4}
