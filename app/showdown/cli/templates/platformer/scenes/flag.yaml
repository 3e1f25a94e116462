name: Flag
type: Area2D
collision_layer: []
collision_mask: [hero]
connect:
  body_entered: [Sound:play, Confetti:burst()]
children:
  - {name: Shape, type: CollisionShape2D, position: [0, -112], shape: {rectangle: [4, 240]}}    # too tall to jump over
  - {name: Sprite, type: AnimatedSprite2D, texture: art/flag.aseprite, autoplay: wave, offset: [0, -16]}
  - {name: Sound, type: SoundPlayer, sound: sounds/fanfare.yaml}
  - name: Confetti
    scene: sparkles.yaml
    position: [0, -36]
    amount: 30
    lifetime: 1.3
    speed: [60, 190]
    gravity: [0, 90]
    colors: ["#FFD447", "#FF9DB0", "#A9E35F", white]
