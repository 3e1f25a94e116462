cpm: 20
cycles: 1
layers:
  horn: {notes: "e4 d#4 d4 c#4@3", wave: sawtooth, lpf: 900, sweep: "0 0 0 -1@3", legato: 0.85, release: 0.2, gain: 0.22}
  bass: {notes: "a2 g#2 g2 f#2@3", wave: triangle, legato: 0.85, gain: 0.22}
