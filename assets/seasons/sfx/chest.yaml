cpm: 60
cycles: 1
layers:
  shine: {notes: d5 f#5 a5 d6 a5 d6 f#6@4, wave: triangle, release: 0.4, gain: 0.26, reverb: 0.4}
  coins: {notes: "~ [b6 e7 c#7 f#7]*2", decay: 0.05, sustain: 0, gain: 0.1}
