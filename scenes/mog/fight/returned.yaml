name: Returned
script: mog/fight/returned.py
position: [270, 480]
speed: 1100
z_index: 1
children:
  - {name: Trail, scene: mog/effects/sparks.yaml, position: [0, 0], groups: [effects], emitting: true, amount: 2,
     interval: 0.02, lifetime: 0.3, speed: [20, 90]}
  - {name: Glow, type: Sprite2D, texture: mog/art/glow.svg, size: [130, 130], blend_mode: add, modulate: "#FFD700"}
  - {name: Picture, type: Sprite2D, texture: mog/art/wig.svg, modulate: "#FFF080"}
