name: Hat
script: mog/attack.py
position: [270, 300]
velocity: [0, 200]
spin_period: 1.2
groups: [attacks]
collision_layer: [attacks]
collision_mask: []
children:
  # 80% of its 49 by 39. Only the picture spins.
  - {name: Shape, type: CollisionShape2D, shape: {rectangle: [39.2, 31.2]}}
  - {name: Picture, type: Sprite2D, texture: mog/art/hat.svg}
