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
