name: Player
script: player.py
position: [400, 300]
speed: 300
collision_layer: []
collision_mask: [stars]
children:
  - {name: Shape, type: CollisionShape2D, shape: {circle: 28}}
  - {name: Picture, type: Sprite2D, texture: player.svg}
