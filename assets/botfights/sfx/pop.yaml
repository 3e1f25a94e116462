cpm: 600
cycles: 1
layers:
  cork: {notes: g4, attack: 0, decay: 0.06, sustain: 0, sweep: 19, sweep_time: 0.035, gain: 0.5}
