# An Area2D round the tree senses the slime, and a turning RayCast2D stops at whatever it meets. The arrows walk.
name: Sensors
type: Node2D
children:
  - name: Zone
    type: Area2D
    position: [160, 180]
    collision_mask: 2
    connect: {body_entered: "Glow:show", body_exited: "Glow:hide"}
    children:
      - {name: Shape, type: CollisionShape2D, shape: {circle: 80}}
      - &disc {name: Disc, type: ColorRect, size: [160, 160], centered: true, corner_radius: 80, color: "#FFFFFF18"}
      - {<<: *disc, name: Glow, color: "#FFD24A70", visible: false}
      - {name: Tree, type: Sprite2D, texture: examples/tree.svg, scale: [0.6, 0.6]}
  - name: Wall
    type: StaticBody2D
    position: [550, 180]
    children:
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [24, 180]}}
      - {name: Look, type: ColorRect, size: [24, 180], centered: true, color: "#3D5A80"}
  - {name: Laser, script: examples/laser.py, position: [450, 180], target_position: [170, 0], collision_mask: 3}
  - {name: Slime, scene: examples/world/hero.yaml, position: [330, 200]}
