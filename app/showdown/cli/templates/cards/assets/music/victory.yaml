cpm: 20
cycles: 1
layers:
  horn: {notes: "[g4 c5 e5] [g5@2 e5] [f5 a5 b5] c6@3", wave: square, lpf: 2400, sustain: 0.5, release: 0.4, gain: 0.16, reverb: 0.4}
  chords: {notes: "[c3,e4] [e3,c4] [g2,d4] [c3,g4,e5]@3", wave: triangle, release: 0.4, gain: 0.16}
