cpm: 110
cycles: 1
layers:
  knock: {notes: c4 ~ ~ ~, decay: 0.2, sustain: 0, sweep: -18, sweep_time: 0.12, gain: 0.6}
  stars: {notes: ~ g6 e6 c7, wave: triangle, decay: 0.1, sustain: 0, gain: 0.2, delay: 0.2}
