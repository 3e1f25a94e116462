cpm: 12
layers:
  deep: {notes: x, wave: noise, attack: 1.5, sustain: 1, release: 2.5, lpf: <110 150 90>, resonance: 2, gain: 0.3}
  groan: {notes: <g1 ~ e1 ~ ~>, wave: triangle, attack: 2, decay: 2.8, sustain: 0, sweep: -3, gain: 0.032}
