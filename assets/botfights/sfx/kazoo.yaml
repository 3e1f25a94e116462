cpm: 90
cycles: 1
layers:
  reed: {notes: "[d4 g4] f#4 b4@2", wave: sawtooth, attack: 0.02, sweep: 0.8, legato: 0.85, hpf: 900, lpf: 2300,
    resonance: 6, gain: 0.35}
