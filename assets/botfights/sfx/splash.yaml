cpm: 85
cycles: 1
layers:
  spray: {notes: x, wave: noise, attack: 0.03, decay: 0.65, sustain: 0, hpf: 500, lpf: 8000, lpf_sweep: -2, gain: 0.4}
  drops: {notes: d3 ~ a4:0.6 e5:0.5 c5:0.5 ~ g5:0.4 d5:0.3, decay: 0.07, sustain: 0, sweep: 14, gain: 0.28}
