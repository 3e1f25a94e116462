cpm: 900
cycles: 1
layers:
  air: {notes: x, wave: noise, attack: 0.02, hpf: 900, lpf: 2800, lpf_sweep: -0.7, release: 0.035, gain: 0.25}
  hum: {notes: c4, attack: 0.02, release: 0.03, gain: 0.05}
