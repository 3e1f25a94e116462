type: Node2D
children:  # Each hinge has limits, so that knees and elbows bend only one way.
  - &thigh
    name: FarThigh
    type: RigidBody2D
    position: [0, 31]
    friction: 0.3
    collision_layer: 2
    children:
      - {name: Shape, type: CollisionShape2D, shape: {capsule: [5, 30]}}
      - {name: Look, type: ColorRect, size: [10, 30], centered: true, color: "#35589E", corner_radius: 5}
  - &shin
    name: FarShin
    type: RigidBody2D
    position: [0, 55]
    friction: 0.3
    collision_layer: 2
    children:
      - {name: Shape, type: CollisionShape2D, shape: {capsule: [4, 30]}}
      - {name: Look, type: ColorRect, size: [8, 30], centered: true, color: "#FFCFA0", corner_radius: 4}
  - name: Body
    type: RigidBody2D
    position: [0, 0]
    friction: 0.3
    collision_layer: 2
    children:
      - {name: Shape, type: CollisionShape2D, shape: {capsule: [10, 46]}}
      - {name: Look, type: ColorRect, size: [20, 46], centered: true, color: "#E8524A", corner_radius: 10}
  - name: Head
    type: RigidBody2D
    position: [0, -33]
    collision_layer: 2
    children:
      - {name: Shape, type: CollisionShape2D, shape: {circle: 12}}
      - {name: Look, type: ColorRect, size: [24, 24], centered: true, color: "#FFCFA0", corner_radius: 12}
      - {name: Eye, type: ColorRect, size: [4, 4], position: [3, -4], color: "#1B1834", corner_radius: 2}
  - {<<: *thigh, name: Thigh, position: [0, 31]}
  - {<<: *shin, name: Shin, position: [0, 55]}
  - name: Arm
    type: RigidBody2D
    position: [0, -4]
    friction: 0.3
    collision_layer: 2
    children:
      - {name: Shape, type: CollisionShape2D, shape: {capsule: [4, 26]}}
      - {name: Look, type: ColorRect, size: [8, 26], centered: true, color: "#B83A36", corner_radius: 4}
  - {<<: *shin, name: Hand, position: [0, 17]}
  - &hinge {name: Neck, type: PinJoint2D, position: [0, -22], node_a: ../Body, node_b: ../Head, angular_limit_enabled: true, angular_limit_lower: -0.6, angular_limit_upper: 0.6}
  - {<<: *hinge, name: Shoulder, position: [0, -14], node_a: ../Body, node_b: ../Arm, angular_limit_lower: -3, angular_limit_upper: 1}
  - {<<: *hinge, name: Elbow, position: [0, 6], node_a: ../Arm, node_b: ../Hand, angular_limit_lower: -2.4, angular_limit_upper: 0}
  - {<<: *hinge, name: Hip, position: [0, 19], node_a: ../Body, node_b: ../Thigh, angular_limit_lower: -1.9, angular_limit_upper: 0.4}
  - {<<: *hinge, name: Knee, position: [0, 43], node_a: ../Thigh, node_b: ../Shin, angular_limit_lower: 0, angular_limit_upper: 2.3}
  - {<<: *hinge, name: FarHip, position: [0, 19], node_a: ../Body, node_b: ../FarThigh, angular_limit_lower: -1.9, angular_limit_upper: 0.4}
  - {<<: *hinge, name: FarKnee, position: [0, 43], node_a: ../FarThigh, node_b: ../FarShin, angular_limit_lower: 0, angular_limit_upper: 2.3}
