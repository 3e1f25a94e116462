cpm: 75
cycles: 1
layers:
  call: {notes: g4 c5 e5 g5@2 e5 g5@4, wave: sawtooth, lpf: 2800, release: 0.2, gain: 0.22, reverb: 0.3}
  under: {notes: c3@3 e3@3 c4@4, wave: triangle, gain: 0.25}
