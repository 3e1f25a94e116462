cpm: 10
layers:
  air: {notes: x, wave: noise, attack: 1, release: 1, lpf: 200, gain: 0.1}
