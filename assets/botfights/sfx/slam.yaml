cpm: 130
cycles: 1
layers:
  weight: {notes: "c3@3 g2:0.35@5", wave: square, decay: 0.25, sustain: 0, sweep: -18, sweep_time: 0.08, lpf: 450,
    gain: 0.4}
  boards: {notes: x, wave: noise, attack: 0, decay: 0.35, sustain: 0, lpf: 3500, lpf_sweep: -3, gain: 0.45, reverb: 0.3}
