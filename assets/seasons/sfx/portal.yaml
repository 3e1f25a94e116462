cpm: 110
cycles: 1
layers:
  swirl: {notes: a5 e5 g5 d5 f5 c5 eb5 bb4, decay: 0.1, sustain: 0.2, gain: 0.22, reverb: 0.5}
  air: {notes: x, wave: noise, attack: 0.2, sustain: 0.4, release: 0.2, lpf: 4000, lpf_sweep: -3, gain: 0.14}
