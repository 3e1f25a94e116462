cpm: 17
layers:
  room: {notes: x, wave: noise, attack: 0.8, sustain: 1, release: 1.2, hpf: 200, lpf: <520 640 460>, resonance: 2,
    gain: 0.13}
  talk: {notes: "{48 55 50 ~ 58 46 53 51 ~ 57 49}%17?0.25", wave: sawtooth, attack: 0.05, legato: 0.65, release: 0.05,
    sweep: "{-2 1.5 -3}%17", lpf: "{500 800 620 950 420}%17", resonance: 2, gain: 0.033, pan: "{0.2 0.8 0.5 0.3}%7",
    reverb: 0.7}
