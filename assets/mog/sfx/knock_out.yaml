cpm: 24
cycles: 1
layers:
  bell: {notes: "~@3 [e6,b6,g7] [e6,b6,g7] [e6,b6,g7] ~@4", attack: 0.001, decay: 0.6, sustain: 0, legato: 3, gain: 0.16, reverb: 0.3}
  fanfare: {notes: "~@12 a4 cs5 e5 [a4,cs5,e5,a5]@5", wave: square, decay: 0.3, sustain: 0.5, release: 0.3, lpf: 3500, gain: 0.15, reverb: 0.3}
  crowd: {notes: x, wave: noise, attack: 0.7, decay: 1.8, sustain: 0, hpf: 500, lpf: 2200, gain: 0.2, reverb: 0.4}
