name: Hero
script: hero.py
groups: [hero]
z_index: 1
collision_layer: [hero]
collision_mask: [ground]
run_speed: 105
acceleration: 1000
jump_speed: 305         # just over three tiles high
bounce_speed: 280
jump_gravity: 850       # while rising with jump held
fall_gravity: 1300      # at all other times
max_fall_speed: 300
coyote_time: 0.1        # a jump still works this long after leaving a ledge
jump_buffer: 0.12       # and a press this long before landing still counts
connect:
  jumped: [JumpSound:play, Dust:burst]
  landed: Dust:burst
  died: [HurtSound:play, Sprite:play(hurt), Animations:play(tumble), "Camera:shake(0.015)"]
children:
  - {name: Shape, type: CollisionShape2D, position: [0, 2], shape: {rectangle: [10, 12]}}
  - {name: Sprite, type: AnimatedSprite2D, texture: art/hero.aseprite, autoplay: idle, offset: [0, -4]}
  - name: Camera
    type: Camera2D
    position: [32, 8]   # ahead of the hero, since the levels run to the right
    dead_zone: [8, 36]
    position_smoothing_enabled: true
    position_smoothing_speed: 8
  - name: Hurtbox
    type: Area2D
    collision_layer: []
    collision_mask: [hazards]
    connect: {body_entered: "..:die"}
    children:
      - {name: Shape, type: CollisionShape2D, position: [0, 2], shape: {rectangle: [6, 10]}}
  - name: Reach
    type: Area2D
    collision_layer: []
    collision_mask: [coins]
    children:
      - {name: Shape, type: CollisionShape2D, shape: {circle: 8}}
  - name: Dust
    type: Particles2D
    position: [0, 7]
    amount: 6
    lifetime: 0.3
    speed: [15, 40]
    spread_degrees: 90
    size: [2, 4]
    end_scale: 0.3
    colors: ["#FFF6E5"]
  - name: Animations
    type: AnimationPlayer
    animations:
      tumble:
        tracks:
          Sprite:y: [[0, 0], [0.25, -28, quad_out], [0.8, 120, quad_in]]
  - {name: JumpSound, type: SoundPlayer, sound: sounds/jump.yaml}
  - {name: HurtSound, type: SoundPlayer, sound: sounds/hurt.yaml}
