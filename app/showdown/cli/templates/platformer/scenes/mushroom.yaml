name: Mushroom
script: mushroom.py
collision_layer: []
collision_mask: [hero]
launch_speed: 530
connect:
  body_entered: [".:launch", Sound:play, Sprite:play(boing)]
children:
  - {name: Shape, type: CollisionShape2D, position: [0, 2], shape: {rectangle: [14, 12]}}
  - {name: Sprite, type: AnimatedSprite2D, texture: art/mushroom.aseprite, autoplay: rest, offset: [0, -4]}
  - {name: Sound, type: SoundPlayer, sound: sounds/boing.yaml}
