script: examples/world/hero.py
motion_mode: floating
collision_layer: 2
children:
  - {name: Shape, type: CollisionShape2D, shape: {circle: 10}}
  - {name: Look, type: Sprite2D, texture: examples/slime.svg, scale: [0.42, 0.42]}
