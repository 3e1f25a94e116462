cpm: 240
cycles: 1
layers:
  swish: {notes: x ~ ~ ~, wave: noise, attack: 0.04, release: 0.01, hpf: 1500, gain: 0.1}
  boot: {notes: ~ e3@3, decay: 0.18, sustain: 0, sweep: -19, sweep_time: 0.07, gain: 0.55}
  smack: {notes: ~ x@3, wave: noise, decay: 0.08, sustain: 0, lpf: 2200, gain: 0.4}
