cpm: 150
cycles: 1
layers:
  bits: {notes: "c6*3 f#2 ~ a7 [d4 d4] ~ g#6*4 c2", wave: square, attack: 0, release: 0, legato: 0.6, gain: 0.25,
    pan: 0.3 0.7 0.4 0.7}
  static: {notes: ~ ~ x ~ ~ x*2 ~ ~, wave: noise, release: 0, legato: 0.5, gain: 0.25}
