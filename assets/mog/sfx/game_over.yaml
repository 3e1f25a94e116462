cpm: 75
cycles: 1
layers:
  tones: &tones {notes: g4 d4 bb3 g3 d3@2, wave: sawtooth, decay: 0.2, sustain: 0.6, release: 0.15, legato: 0.9, lpf: 1800, gain: 0.5, reverb: 0.2}
  weight: {<<: *tones, wave: square, transpose: -12, lpf: 500, gain: 0.16, reverb: 0}
  crash: {notes: ~@2 x, wave: noise, attack: 0.002, decay: 0.5, sustain: 0, legato: 2, lpf: 4000, lpf_sweep: -3, gain: 0.4, reverb: 0.3}
