cpm: 100
cycles: 1
layers:
  smash: {notes: x, wave: noise, attack: 0, decay: 0.3, sustain: 0, hpf: 3200, gain: 0.3}
  shards: {notes: "[103 108.5 99.3] [111 101.6] 106.2:0.7 [98:0.5 109:0.5] ~ 104.5:0.3", attack: 0, decay: 0.1,
    sustain: 0, legato: 3, gain: 0.17, pan: 0.3 0.7 0.4 0.65}
