cpm: 200
cycles: 1
layers:
  cut: {notes: x, wave: noise, attack: 0.04, decay: 0.12, sustain: 0, hpf: 2500, lpf: 12000, lpf_sweep: -2, gain: 0.58}
  steel: {notes: "~ [101,107.4]@5", decay: 0.25, sustain: 0, sweep: 1, gain: 0.12}
