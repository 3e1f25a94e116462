cpm: 170
cycles: 1
layers:
  jaw: {notes: a3 e3, wave: square, decay: 0.12, sustain: 0, sweep: -12, lpf: 1500, lpf_sweep: -3, resonance: 3,
    gain: 0.3}
  teeth: {notes: "[~ x ~]*2", wave: noise, decay: 0.03, sustain: 0, hpf: 1800, gain: 0.3}
