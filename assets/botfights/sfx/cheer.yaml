cpm: 50
cycles: 1
layers:
  crowd: {notes: x, wave: noise, attack: 0.2, decay: 1.3, sustain: 0.1, release: 0.3, hpf: 500, lpf: 1500, resonance: 2,
    gain: 0.5, reverb: 0.4}
  voices: {notes: "[57,61.4,66.7]", wave: sawtooth, attack: 0.2, decay: 1, sustain: 0, sweep: 4, lpf: 1200, gain: 0.07}
  claps: {notes: "x(11,24)", wave: noise, decay: 0.03, sustain: 0, hpf: 1200, gain: 0.14, pan: 0.3 0.7 0.4 0.6}
  whistle: {notes: ~ c7 ~ e7 ~, sweep: 0 6 0 -5 0, attack: 0.04, gain: 0.04}
