cpm: 20
layers:
  breeze: {notes: x, wave: noise, attack: 0.8, sustain: 1, release: 1.2, lpf: 800, gain: 0.16}
  song: {notes: "[e7 g7 e7 ~@9 c7 ~@11] | [~@7 a7 a7 a7 a7 ~@13] | [~@3 d7 ~ b6 ~@12 f7 g7 ~@4]", attack: 0.015,
    legato: 0.55, release: 0.02, sweep: <4 -5 3>, gain: 0.078, pan: <0.25 0.7 0.4 0.8>, reverb: 0.3}
