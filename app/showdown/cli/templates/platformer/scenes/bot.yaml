# The bot sits where the hero is, and feels its way with these sensors.
script: bot.py
children:
  - {name: Wall, type: RayCast2D, position: [0, 4], target_position: [20, 0], collision_mask: [ground]}
  - &down {name: Below, type: RayCast2D, x: -2, target_position: [0, 240], collision_mask: [ground, hazards]}
  - {<<: *down, name: Step, x: 9}
  - {<<: *down, name: Landing, x: 24}
  - name: Snails
    type: Area2D
    collision_layer: []
    collision_mask: [snails]
    children:
      - {name: Shape, type: CollisionShape2D, position: [22, 14], shape: {rectangle: [20, 28]}}
