name: Coin
script: coin.py
groups: [coins]
collision_layer: [coins]
collision_mask: []
connect:
  collected: [Sound:play, Sparkles:burst, Sprite:hide]
children:
  - {name: Shape, type: CollisionShape2D, shape: {circle: 5}}
  - {name: Sprite, type: AnimatedSprite2D, texture: art/coin.aseprite, autoplay: spin}
  - {name: Sound, type: SoundPlayer, sound: sounds/coin.yaml}
  - {name: Sparkles, scene: sparkles.yaml, connect: {finished: "..:queue_free"}}
