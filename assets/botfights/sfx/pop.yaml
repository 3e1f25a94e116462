cpm: 400
cycles: 1
layers:
  thump: {notes: g3, decay: 0.11, sustain: 0, sweep: -16, sweep_time: 0.07, gain: 0.6}
  slap: {notes: x, wave: noise, decay: 0.03, sustain: 0, hpf: 900, gain: 0.2}
