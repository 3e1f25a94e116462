# Boss fight in D minor: a cathedral organ and war drums.
cpm: 70
layers:
  lead:
    notes: >-
      <[a5@3 d5 f5 a5] [bb5@3 a5 f5 d5] [g5@2 bb5 d6@2 bb5] [c#6@3 a5 e5 c#6]
       [d6@2 a5 f6@2 d6] [eb6@3 bb5 g5 eb6] [d6 b5 g#5 f5 g#5 b5] [a5@4 e5 c#5]>
    wave: sawtooth
    lpf: 3600
    gain: 0.12
    reverb: 0.4
  organ: {notes: "<[a3,d4,f4] [bb3,d4,f4] [bb3,d4,g4] [a3,c#4,e4] [a3,d4,f4] [bb3,eb4,g4] [b3,d4,f4] [a3,c#4,e4]>",
    wave: square, attack: 0.04, lpf: 2200, gain: 0.04, pan: 0.35, reverb: 0.4}
  bass: {notes: "[d2 d2 d3]*2", transpose: <0 -4 5 -5 0 1 6 7>, wave: sawtooth, legato: 0.75, lpf: 750, gain: 0.22}
  timpani: {notes: "d3 ~ d3:0.6 a2 a2:0.6 d3:0.7", decay: 0.22, sustain: 0, sweep: -12, sweep_time: 0.05, gain: 0.31}
  snare: {notes: "x:0.4 [x:0.3 x:0.3] x:0.4 x ~ x:0.5", wave: noise, decay: 0.11, sustain: 0, hpf: 1000, gain: 0.22}
