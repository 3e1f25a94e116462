cpm: 60
cycles: 1
layers:
  gong: {notes: "[81,96.2:0.6,105.4:0.35]*2 ~", attack: 0, decay: 1, sustain: 0, legato: 3, gain: 0.25}
  hammer: {notes: x*2 ~, wave: noise, decay: 0.015, sustain: 0, hpf: 3000, gain: 0.12}
