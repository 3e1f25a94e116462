cpm: 65
cycles: 1
layers:
  throat: {notes: "[40,41.2,46.5]", wave: sawtooth, attack: 0.12, decay: 0.9, sustain: 0.3, release: 0.15, sweep: -6,
    lpf: 1500, lpf_sweep: -2, resonance: 4, gain: 0.14}
  rasp: {notes: x*26, wave: noise, decay: 0.045, sustain: 0, lpf: 1600 1300 900 600, gain: 0.25}
