cpm: 100
cycles: 1
layers:
  wings: {notes: "[54,54.4] [56,56.4] [53,53.4]", wave: sawtooth, attack: 0.03, sweep: 2 -3 2, hpf: 400, lpf: 3500,
    gain: 0.27}
