name: Shake
script: mog/power_up.py
position: [270, 168]
velocity: [0, 150]
rock_degrees: 14
rock_period: 1.1
groups: [power_ups]
collision_layer: [power_ups]
collision_mask: []
children:
  - {name: Shape, type: CollisionShape2D, shape: {rectangle: [39, 58]}}
  - {name: Picture, type: Sprite2D, texture: mog/art/shake.svg}
  - name: Appearing
    type: AnimationPlayer
    autoplay: appear
    animations:
      appear: {tracks: {"Picture:y": [[0, -220], [0.6, 0, quad_out]]}}    # Only the picture comes from above the screen.
