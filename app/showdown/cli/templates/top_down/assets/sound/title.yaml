cpm: 22
delay_time: 0.25
layers:
  harp:
    notes: "<[d3 a3 f4]*2 [bb2 f3 d4]*2 [f3 c4 a4]*2 [a2 e3 c#4]*2>"
    wave: triangle
    decay: 0.5
    sustain: 0.2
    gain: 0.22
    reverb: 0.4
  music_box:
    notes: "<[d5 _ f5 a5 _ _] [bb5 _ a5 f5 _ d5] [c5 _ f5 a5 _ g5] [e5 _ _ c#5 _ _]>"
    decay: 0.7
    sustain: 0.1
    release: 0.4
    gain: 0.22
    delay: 0.3
    reverb: 0.5
