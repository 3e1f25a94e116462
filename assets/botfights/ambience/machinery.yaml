cpm: 36
layers:
  piston: {notes: "[d2 a1:0.7]*2", wave: square, attack: 0.03, decay: 0.35, sustain: 0.3, legato: 0.9, release: 0.02,
    lpf: 320, gain: 0.062}
  ratchet: {notes: "~ [83 83 83] ~ <77.4 [77.4 71]>", wave: square, decay: 0.04, sustain: 0, gain: 0.02, pan: 0.3,
    reverb: 0.4}
  steam: {notes: "<~ [~ x]>", wave: noise, attack: 0.05, decay: 0.7, sustain: 0, hpf: 3000, gain: 0.037, pan: 0.7}
