name: Lamp
script: seasons/things/lamp.py
z_index: 1
children:
  - {name: Post, type: Sprite2D, position: [-18, -75], texture: seasons/common/lamp_post.svg}
  - {name: Hook, type: StaticBody2D, y: -138, collision_layer: []}
  - name: Lantern
    type: RigidBody2D
    y: -84
    linear_damp: 0.35
    collision_layer: []
    collision_mask: []
    children:
      - {name: Shape, type: CollisionShape2D, shape: {circle: 14}}
      - {name: Look, type: Sprite2D, y: -18, z_index: 1040, texture: seasons/common/lantern.svg}
      - {name: Light, type: PointLight2D, radius: 330, energy: 0.75, shadow_enabled: true}
      - name: Reach
        type: Area2D
        collision_layer: []
        collision_mask: [player]
        connect: {body_entered: "../..:on_touched"}
        children: [{name: Shape, type: CollisionShape2D, shape: {circle: 36}}]
  - {name: Hinge, type: PinJoint2D, y: -138, node_a: ../Hook, node_b: ../Lantern}
