cpm: 15
layers:
  # Exactly 60 Hz, so that each note overlaps the last in phase.
  mains: {notes: "34.5064", wave: sawtooth, attack: 0.8, sustain: 1, release: 1.2, lpf: <420 520>, gain: 0.049}
  lamp: {notes: "~@5 [b2 b2 ~ b2]? ~@6", wave: sawtooth, legato: 0.5, release: 0.01, hpf: 1500, gain: 0.033, pan: 0.7}
