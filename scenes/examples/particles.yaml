# Three Particles2D: a fire that never stops, a fountain under gravity, and a burst on a timer.
name: Particles
type: Node2D
children:
  - name: Fire
    type: Particles2D
    position: [120, 280]
    emitting: true
    interval: 0.03
    amount: 3
    preprocess: true
    emission_size: [44, 4]
    spread_degrees: 10
    speed: [90, 170]
    size: [34, 52]
    end_scale: 0.2
    softness: 0.8
    color_ramp: ["#FFC04060", "#FF502060", "#80100060"]
    blend_mode: add
  - name: Fountain
    type: Particles2D
    position: [320, 290]
    emitting: true
    interval: 0.02
    amount: 3
    lifetime: 1.5
    preprocess: true
    spread_degrees: 10
    speed: [380, 480]
    gravity: [0, 600]
    colors: [skyblue, white, dodgerblue]
  - name: Firework
    type: Particles2D
    position: [520, 150]
    amount: 90
    speed: [60, 260]
    damping: 2.5
    gravity: [0, 90]
    size: [5, 9]
    colors: [hotpink, gold, aquamarine]
    children:
      - {name: Fuse, type: Timer, autostart: true, connect: {timeout: "..:burst"}}
