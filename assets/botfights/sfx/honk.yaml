cpm: 130
cycles: 1
layers:
  horn: {notes: "[f4,68.7] [f4,68.7]@2", wave: sawtooth, attack: 0.015, legato: 0.7, release: 0.02, hpf: 350, lpf: 1700,
    resonance: 3, gain: 0.2}
