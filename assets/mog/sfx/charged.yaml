cpm: 170
cycles: 1
layers:
  ring: {notes: "e6 a6 [e6,a6,e7]@3", wave: triangle, attack: 0.002, decay: 0.2, sustain: 0.2, release: 0.15, gain: 0.27, reverb: 0.3}
