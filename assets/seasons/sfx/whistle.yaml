cpm: 110
cycles: 1
layers:
  pea: {notes: "[e7 f7]*3 ~ [e7 f7]*7@2", release: 0.01, gain: 0.22}
