# Planks that are pinned to each other, and at each end to a cliff.
name: Gorge
script: examples/world/dropper.py
children:
  - {name: Sky, type: ColorRect, size: [640, 360], color: "#6FB7F0", gradient_color: "#FFE9C8"}
  - &cliff
    name: Left
    type: StaticBody2D
    position: [120, 190]
    children:
      - {name: Shape, type: CollisionShape2D, shape: {polygon: &rock [[0, 0], [-30, 50], [-12, 100], [-40, 170], [-120, 170], [-120, 0]]}}
      - {name: Look, type: Polygon2D, polygon: *rock, texture: examples/world/bricks.svg}
  - {<<: *cliff, name: Right, position: [520, 190], scale: [-1, 1]}
  - {name: Rope, script: examples/world/rope.py, through: [Left, Plank*, Right], width: 5, texture: examples/world/rope.svg}
  - &plank
    name: Plank1
    type: RigidBody2D
    position: [140, 200]
    rotation_degrees: 27
    linear_damp: 1
    children:
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [40, 10]}}
      - {name: Look, type: ColorRect, size: [33, 10], centered: true, color: "#7A4B2A", corner_radius: 2}
  - {<<: *plank, name: Plank2, position: [180, 218], rotation_degrees: 21}
  - {<<: *plank, name: Plank3, position: [220, 231], rotation_degrees: 16}
  - {<<: *plank, name: Plank4, position: [260, 240], rotation_degrees: 10}
  - {<<: *plank, name: Plank5, position: [300, 245], rotation_degrees: 3}
  - {<<: *plank, name: Plank6, position: [340, 245], rotation_degrees: -3}
  - {<<: *plank, name: Plank7, position: [380, 240], rotation_degrees: -10}
  - {<<: *plank, name: Plank8, position: [420, 231], rotation_degrees: -16}
  - {<<: *plank, name: Plank9, position: [460, 218], rotation_degrees: -21}
  - {<<: *plank, name: Plank10, position: [500, 200], rotation_degrees: -27}
  - {name: Pin0, type: PinJoint2D, position: [120, 190], node_a: ../Left, node_b: ../Plank1}
  - {name: Pin1, type: PinJoint2D, position: [160, 210], node_a: ../Plank1, node_b: ../Plank2}
  - {name: Pin2, type: PinJoint2D, position: [200, 226], node_a: ../Plank2, node_b: ../Plank3}
  - {name: Pin3, type: PinJoint2D, position: [240, 237], node_a: ../Plank3, node_b: ../Plank4}
  - {name: Pin4, type: PinJoint2D, position: [280, 244], node_a: ../Plank4, node_b: ../Plank5}
  - {name: Pin5, type: PinJoint2D, position: [320, 246], node_a: ../Plank5, node_b: ../Plank6}
  - {name: Pin6, type: PinJoint2D, position: [360, 244], node_a: ../Plank6, node_b: ../Plank7}
  - {name: Pin7, type: PinJoint2D, position: [400, 237], node_a: ../Plank7, node_b: ../Plank8}
  - {name: Pin8, type: PinJoint2D, position: [440, 226], node_a: ../Plank8, node_b: ../Plank9}
  - {name: Pin9, type: PinJoint2D, position: [480, 210], node_a: ../Plank9, node_b: ../Plank10}
  - {name: Pin10, type: PinJoint2D, position: [520, 190], node_a: ../Plank10, node_b: ../Right}
  - {name: Crate, scene: examples/world/crate.yaml, position: [255, 120], mass: 3}
  - {name: Other, scene: examples/world/crate.yaml, position: [270, 60], mass: 3}
  - {name: Caption, type: Label, text: "Click to drop a crate", position: [12, 8], font_size: 16, color: "#1B1834"}
