name: Snail
script: snail.py
collision_layer: [snails]
collision_mask: [hero]
speed: 18
connect:
  body_entered: .:on_hero_touched
  stomped: [Sound:play, Sparkles:burst, Body/Sprite:play(hide), Animations:play(tumble)]
children:
  - {name: Shape, type: CollisionShape2D, position: [0, 3], shape: {rectangle: [12, 10]}}
  - name: Body          # mirrored to turn the snail round
    type: Node2D
    scale: [-1, 1]
    children:
      - {name: Sprite, type: AnimatedSprite2D, texture: art/snail.aseprite, autoplay: crawl}
      - {name: Ahead, type: RayCast2D, position: [0, 5], target_position: [9, 0], collision_mask: [ground, hazards]}
      - {name: Floor, type: RayCast2D, position: [8, 0], target_position: [0, 12], collision_mask: [ground]}
  - name: Animations
    type: AnimationPlayer
    connect: {animation_finished: "..:queue_free"}
    animations:
      tumble:
        tracks:
          Body/Sprite:y: [[0, 0], [0.2, -12, quad_out], [0.9, 160, quad_in]]
  - {name: Sparkles, scene: sparkles.yaml}
  - {name: Sound, type: SoundPlayer, sound: sounds/stomp.yaml}
