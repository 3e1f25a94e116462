name: Movement
script: mog/effects/movement.py
connect:
  /root/Events:player_moved: .:on_player_moved
children:
  - {name: Trail, type: Particles2D, position: [0, 66], blend_mode: add, amount: 1, interval: 0.04, lifetime: 0.35,
     speed: [0, 0], texture: mog/art/streak.svg, size: [64, 64], end_scale: 0.4, fade_out: 1, colors: ["#00BFFFC0"]}
  - {name: Dust, scene: mog/effects/sparks.yaml, position: [0, 64], amount: 4, interval: 0.2, lifetime: 0.4, emission_size: [24, 6],
     spread_degrees: 25, speed: [80, 200], size: [12, 20], colors: ["#00BFFF", "#B9B2FF"]}
