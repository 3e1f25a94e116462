# The ledge is too high. Run this with --watch, loop a jump with F9, and tune it with F1.
name: Jump
type: Node2D
children:
  - name: Ground
    type: TileMap
    position: [0, 200]
    tiles:
      "#": {color: "#3D5A80"}
    grid: |
      .........###########
      .........###########
      .........###########
      ####################
      ####################
  - {name: Prize, type: ColorRect, position: [400, 176], size: [20, 20], centered: true, corner_radius: 10, color: gold}
  - name: Hero
    script: examples/jumper.py
    position: [70, 280]
    jump_speed: 340
    children:
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [24, 32]}}
      - {name: Look, type: ColorRect, size: [24, 32], centered: true, corner_radius: 6, color: "#EE6C4D"}
