# Two dolls, a staircase that is one polygon with dents, and an endless floor.
name: Stairs
type: Node2D
children:
  - {name: Sky, type: ColorRect, size: [640, 360], color: "#6FB7F0", gradient_color: "#FFE9C8"}
  - name: Ground
    type: StaticBody2D
    children:
      - {name: Floor, type: CollisionShape2D, y: 330, shape: {world_boundary: [0, -1]}}
      - name: Steps
        type: CollisionShape2D
        shape:
          polygon: &steps [[0, 130], [120, 130], [120, 180], [170, 180], [170, 230], [220, 230], [220, 280], [270, 280], [270, 330], [0, 330]]
      - {name: Bricks, type: Polygon2D, polygon: *steps, texture: examples/world/bricks.svg}
      - {name: Grass, type: ColorRect, y: 330, size: [640, 30], color: "#6BAF5B"}
  - name: Tripped
    scene: examples/world/doll.yaml
    position: [125, 55]
    overrides:
      Head: {linear_velocity: [420, 0]}
      Body: {linear_velocity: [260, 0]}
  - name: Thrown
    scene: examples/world/doll.yaml
    position: [380, 200]
    overrides:
      Body: {linear_velocity: [500, -3600]}
      Shin: {linear_velocity: [600, 0]}
