cpm: 85
cycles: 1
layers:
  crystals: {notes: b7 f7 g#7 d7 f7:0.7 b6:0.7 d7:0.5 g#6:0.4, decay: 0.16, sustain: 0, legato: 2, gain: 0.25,
    reverb: 0.4}
  frost: {notes: x, wave: noise, attack: 0.3, decay: 0.4, sustain: 0, hpf: 6000, gain: 0.16}
