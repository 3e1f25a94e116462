cpm: 75
cycles: 1
layers:
  growl: {notes: "[a1,bb1,e2]", wave: sawtooth, attack: 0.1, sustain: 1, release: 0.1, sweep: 19, sweep_time: 0.8, lpf: 500,
          lpf_sweep: 2.5, gain: 0.24}
  rolls: {notes: x*12, wave: noise, attack: 0.002, decay: 0.06, sustain: 0, lpf: 3000, gain: 0.1 0.18 0.26 0.34}
