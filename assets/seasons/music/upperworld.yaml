# Harp and choir in D flat. A cycle is a slow bar of three.
cpm: 21
layers:
  lead:
    notes: &tune >-
      <[ab4 f5@2] [gb5@3 f5 db5@2] [f5 db5 bb4] [eb5@5 ~] [f5 ab5@2] [bb5@3 ab5 gb5@2] [gb5 eb5 c5] [db5@5 ~]>
    wave: triangle
    attack: 0.2
    sustain: 1
    release: 0.5
    legato: 0.92
    lpf: 2400
    gain: 0.13
    pan: 0.45
    reverb: 0.55
  altos:
    notes: *tune
    transpose: 0.09
    wave: sawtooth
    attack: 0.3
    release: 0.5
    legato: 0.92
    lpf: 2000
    gain: 0.05
    pan: 0.7
  choir:
    notes: <[ab3,db4,f4] [bb3,db4,gb4] [bb3,db4,f4] [ab3,c4,eb4] [ab3,c4,f4] [bb3,db4,gb4] [c4,eb4,gb4] [ab3,db4,f4]>
    wave: sawtooth
    attack: 0.8
    sustain: 1
    release: 0.8
    legato: 0.95
    lpf: 850
    resonance: 2.5
    hpf: 250
    gain: 0.05
    pan: 0.4
    reverb: 0.35
  harp:
    notes: >-
      <[db3 ab3 db4 f4 ab4 db5 f5 ab5 db6 ab5 f5 db5] [gb3 bb3 db4 gb4 bb4 db5 gb5 bb5 db6 bb5 gb5 db5]
       [f3 bb3 db4 f4 bb4 db5 f5 bb5 db6 bb5 f5 db5] [eb3 ab3 c4 eb4 ab4 c5 eb5 ab5 c6 ab5 eb5 c5]
       [f3 ab3 c4 f4 ab4 c5 f5 ab5 c6 ab5 f5 c5] [gb3 bb3 db4 gb4 bb4 db5 gb5 bb5 db6 bb5 gb5 db5]
       [eb3 ab3 c4 eb4 gb4 c5 eb5 ab5 c6 ab5 eb5 c5] [db3 ab3 db4 f4 ab4 db5 f5 ab5 db6 f6 ~ ~]>
    wave: triangle
    attack: 0.002
    decay: 0.7
    sustain: 0
    legato: 3
    gain: 0.16
    pan: 0.3 0.5 0.7
    reverb: 0.2
  bass: {notes: <db2 gb2 bb2 ab2 f2 gb2 ab2 db2>, wave: triangle, attack: 0.2, release: 0.4, legato: 0.92, gain: 0.14}
