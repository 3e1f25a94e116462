cpm: 60
cycles: 1
layers:
  sweep: {notes: c3 ~@2, wave: sawtooth, sweep: 24, sweep_time: 0.27, sustain: 1, lpf: 3500, gain: 0.45}
  chord:
    notes: ~ [c4,g4,c5,e5,g5]@2
    wave: sawtooth
    decay: 0.45
    sustain: 0.3
    release: 0.3
    lpf: 6000
    lpf_sweep: -2
    gain: 0.22
    reverb: 0.35
  whoosh: {notes: x ~, wave: noise, attack: 0.3, decay: 0.3, sustain: 0, lpf: 400, lpf_sweep: 4.5, resonance: 2, gain: 0.3}
