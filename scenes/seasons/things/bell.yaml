name: Bell
script: seasons/things/bell.py
z_index: 5
children:
  - {name: Post, type: Sprite2D, y: -75, texture: seasons/soccer/bell_post.svg}
  - {name: Hook, type: StaticBody2D, y: -132, collision_layer: []}
  - name: Bell
    type: RigidBody2D
    y: -52
    mass: 0.5
    linear_damp: 0.6
    collision_layer: [hanging]
    collision_mask: [ball]
    connect: {body_entered: "..:on_ball"}
    children:
      - {name: Shape, type: CollisionShape2D, shape: {capsule: [20, 88]}}
      - {name: Look, type: Sprite2D, y: -18, texture: seasons/soccer/bell.svg}
  - {name: Hinge, type: PinJoint2D, y: -132, node_a: ../Hook, node_b: ../Bell}
