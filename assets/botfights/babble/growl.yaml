cpm: 900
cycles: 1
layers:
  throat: {notes: a2, wave: sawtooth, lpf: 1100, lpf_sweep: -1, resonance: 2, sweep: -4, release: 0.03, gain: 0.22}
  rasp: {notes: x*3, wave: noise, lpf: 900, decay: 0.015, sustain: 0, release: 0.01, gain: 0.1}
