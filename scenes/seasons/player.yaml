name: Player
script: seasons/player/player.py
z_index: 10
groups: [player]
collision_layer: [player]
collision_mask: [terrain]
floor_snap_length: 4
platform_on_leave: do_nothing
process_physics_priority: 1    # After the platforms have moved.
connect:
  jumped: ["Figure:on_jumped", "/root/Sounds/Jump:play"]
  landed: Figure:on_landed
children:
  - {name: Standing, type: CollisionShape2D, y: -27, shape: {rectangle: [24, 54]}}
  - {name: Sneaking, type: CollisionShape2D, y: -16, shape: {rectangle: [24, 32]}, disabled: true}
  - name: Vitals
    script: seasons/player/vitals.py
    connect:
      hit: "../Camera:shake(0.01)"
      died: ["../Camera:shake(0.016, 0.4)", "../Puff:burst()"]
      collected: ../Sparkles:burst()
  - name: Camera
    type: Camera2D
    position: [60, -16]
    dead_zone: [14, 50]
    position_smoothing_enabled: true
    position_smoothing_speed: 9
  - {name: Below, type: RayCast2D, y: -4, target_position: [0, 220], collision_mask: [terrain]}
  - {name: Shadow, type: ColorRect, centered: true, size: [30, 6], corner_radius: 3, color: "#2B1B3D50"}
  - {name: Dust, type: Particles2D, y: -3, amount: 1, interval: 0.07, lifetime: 0.35, spread_degrees: 80,
     speed: [20, 70], size: [7, 12], end_scale: 0.2, colors: ["#FFFFFFC0"]}
  - name: Figure
    script: seasons/player/figure.py
    children:
      - &sheet {name: wings, type: Sprite2D, texture: seasons/hero/wings.svg, hframes: 6, vframes: 3, y: -34}
      - <<: *sheet
        name: Body
        type: AnimatedSprite2D
        texture: seasons/hero/body.svg
        animations:
          idle: {frames: [0, 1], fps: 3}
          run: {frames: [2, 3, 4, 5, 6, 7], fps: 14}
          rise: {frames: 8}
          fall: {frames: 9}
          sneak: {frames: 10}
          creep: {frames: [10, 11], fps: 8}
          hurt: {frames: 12}
          fly: {frames: [13, 14], fps: 12}
          left: {frames: 15}
          right: {frames: 16}
          jump: {frames: 17}
          cheer: {frames: [17, 1], fps: 5}
      - {<<: *sheet, name: tailored_clothes, texture: seasons/hero/tailored_clothes.svg}
      - {<<: *sheet, name: soccer_shoes, texture: seasons/hero/soccer_shoes.svg}
      - {<<: *sheet, name: dance_shoes, texture: seasons/hero/dance_shoes.svg}
      - {<<: *sheet, name: knight, texture: seasons/hero/knight.svg}
  - {name: Sparkles, type: Particles2D, y: -32, amount: 4, interval: 0.09, lifetime: 0.45, speed: [90, 170], damping: 3,
     texture: seasons/common/spark.svg, size: [12, 20], end_scale: 0.2, colors: ["#FFE04A", "#FFB52E", white]}
  - {name: Puff, type: Particles2D, y: -28, amount: 22, lifetime: 0.7, speed: [90, 300], damping: 4, size: [12, 26],
     end_scale: 0.1, colors: [white, "#FF7A2F", "#3F7BE0"]}
