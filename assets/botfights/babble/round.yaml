cpm: 900
cycles: 1
layers:
  vowel: {notes: a3, wave: triangle, attack: 0.008, sweep: -2, release: 0.03, gain: 0.25}
  mouth: {notes: a4, sweep: -2, decay: 0.05, sustain: 0, release: 0.02, gain: 0.08}
