cpm: 24
cycles: 1
layers:
  tune: {notes: a4 f4 e4 d4@3, wave: triangle, sustain: 0.5, release: 0.6, gain: 0.35, reverb: 0.5}
  puff: {notes: x ~ ~, wave: noise, decay: 0.5, sustain: 0, lpf: 3000, lpf_sweep: -3, gain: 0.3}
