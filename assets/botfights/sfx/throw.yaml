cpm: 280
cycles: 1
layers:
  flick: {notes: x, wave: noise, attack: 0.04, decay: 0.16, sustain: 0, hpf: 500, lpf: 900, lpf_sweep: 2.5,
    resonance: 3, gain: 0.5}
  lob: {notes: d4, attack: 0.03, decay: 0.16, sustain: 0, sweep: 15, gain: 0.14}
