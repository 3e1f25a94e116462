cpm: 150
cycles: 1
layers:
  bell: {notes: e5 a5 e6@2, decay: 0.3, sustain: 0, release: 0.2, gain: 0.3, reverb: 0.3}
