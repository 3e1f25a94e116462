cpm: 16
layers:
  lapping: {notes: x, wave: noise, attack: 1.4, decay: 2, sustain: 0.5, release: 2, hpf: 300, lpf: <1500 2100>,
    lpf_sweep: -1, gain: 0.24}
  bubbles: {notes: "{c5 g5 e4 a5 d5 f#4 b5}%19?0.55", decay: 0.07, sustain: 0, sweep: 11, sweep_time: 0.06, gain: 0.084,
    pan: "{0.3 0.7 0.5}%19", reverb: 0.4}
