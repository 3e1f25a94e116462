cpm: 70
cycles: 1
layers:
  motor: {notes: "[24,31.3] [26,33.3]@2", wave: sawtooth, attack: 0.04, sweep: 12 19 19, lpf: 700, lpf_sweep: 1.3,
    resonance: 2, gain: 0.25}
  exhaust: {notes: x*18, wave: noise, decay: 0.04, sustain: 0, lpf: 700, gain: 0.4}
