cpm: 160
cycles: 1
layers:
  cards: {notes: x*5, wave: noise, decay: 0.04, sustain: 0, hpf: 2500, gain: 0.2}
