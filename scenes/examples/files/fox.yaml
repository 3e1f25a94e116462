name: Fox
script: examples/fox.py
children:
  - {name: Sprite, type: AnimatedSprite2D, texture: examples/files/fox.aseprite, autoplay: idle}
  - {name: Shape, type: CollisionShape2D, shape: {capsule: [2.5, 8]}}
  - {name: Camera, type: Camera2D, limit_left: 0, limit_top: 0, limit_right: 320, limit_bottom: 88}
