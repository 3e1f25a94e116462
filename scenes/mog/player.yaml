name: Player
script: mog/player.py
position: [270, 787]
speed: 350
half_width: 38
collision_layer: []
collision_mask: [attacks, power_ups]
connect:
  area_entered: .:on_area_entered
children:
  # 80% by 85% of his 76 by 136.
  - {name: Shape, type: CollisionShape2D, shape: {rectangle: [60.8, 115.6]}}
  - name: NearMiss
    type: Area2D
    collision_layer: []
    collision_mask: [attacks]
    connect:
      area_exited: ..:on_attack_passed
    children:
      # The hitbox, grown by 20% on each side.
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [85.12, 161.84]}}
  - name: Invulnerability
    type: Timer
    wait_time: 1.2
    one_shot: true
    connect:
      timeout: ["..:on_invulnerability_ended", "../Figure:stop_blinking"]
  - name: Figure
    scene: mog/figures/clavicular.yaml
    position: [0, 0]
    connect:
      ..:hit: [".:look_angry", ".:start_blinking"]
      /root/Events:power_up_collected: .:look_happy
      /root/Events:frame_mog: .:look_surprised
  - name: Entrance
    script: mog/effects/entrance.py
    groups: [effects]
    connect:
      /root/Events:game_started: .:play(bounce_in)
      /root/Events:player_died: .:play(topple)
    animations:
      bounce_in:
        tracks:
          Figure:y: [[0, 250], [0.52, -90, quad_out], [0.8, 0, quad_in], [0.87, 10, quad_out], [1.15, 0, back_out]]
          Figure:scale: [[0, [0.9, 1.1]], [0.8, [1, 1]], [0.87, [1.16, 0.85], quad_out], [1.15, [1, 1], back_out]]
          Figure/Shadow:alpha: [[0.7, 0], [0.8, 1]]
        calls: [[0.8, "Entrance:land"]]
      topple:    # 0.18 s of game time is the whole of the slow motion.
        tracks:
          Figure:rotation_degrees: [[0, 0], [0.17, -84, quad_in]]
          Figure:y: [[0, 0], [0.06, -22, quad_out], [0.17, 40, quad_in]]
          Figure/Shadow:alpha: [[0, 0]]
        calls: [[0.005, "Figure:stop_blinking"]]
