cpm: 220
cycles: 1
layers:
  goo: {notes: x@2 x:0.4, wave: noise, decay: 0.17, sustain: 0, lpf: 3200, lpf_sweep: -3.5, resonance: 6, gain: 0.4}
  blob: {notes: d3, wave: sawtooth, decay: 0.12, sustain: 0, sweep: -24, sweep_time: 0.1, lpf: 900, gain: 0.25}
