name: Goal
scene: seasons/things/zone
script: seasons/things/goal.py
groups: [goals]
size: [2, 3]
sprite: seasons/soccer/goal.svg
children:
  - name: Net
    type: Area2D
    collision_layer: []
    collision_mask: [ball]
    connect: {body_entered: "..:on_ball"}
    children: [{name: Shape, type: CollisionShape2D, y: -54, shape: {rectangle: [40, 108]}}]
  - {name: Confetti, type: Particles2D, y: -90, amount: 50, lifetime: 1.5, spread_degrees: 50, speed: [200, 480],
     gravity: [0, 500], damping: 1.5, size: [6, 11], colors: ["#FFE04A", "#FF4D5E", "#2FB5FF", white]}
