cpm: 45
cycles: 1
layers:
  crowd: {notes: x, wave: noise, attack: 0.15, decay: 1.1, sustain: 0.1, release: 0.3, lpf: 1900, hpf: 400, gain: 0.35}
  horn: {notes: "[c4,g4] ~ [c4,g4] [e4,c5]@4 ~", wave: sawtooth, lpf: 1900, gain: 0.14}
