name: Coin
script: examples/coin.py
connect: {body_entered: .:collect}
children:
  - {name: Sprite, type: AnimatedSprite2D, texture: examples/files/coin.json, autoplay: spin}
  - {name: Shape, type: CollisionShape2D, shape: {circle: 4}}
  - {name: Sound, type: SoundPlayer2D, sound: examples/files/coin.mp3}
