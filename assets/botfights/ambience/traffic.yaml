cpm: 14
layers:
  cars: {notes: x, wave: noise, attack: 2, decay: 2, sustain: 0.5, release: 2.5, lpf: <1100 700 1400>, lpf_sweep: -1.5,
    gain: 0.37, pan: <0.3 0.7>}
  horns: {notes: "<[~@10 g#4 g#4 ~@8] ~ [~@3 e4 ~@5] ~ ~>", wave: square, legato: 0.65, release: 0.03, lpf: 1200,
    gain: 0.03, pan: <0.8 0.2>, reverb: 0.6}
