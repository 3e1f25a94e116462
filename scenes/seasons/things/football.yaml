name: Football
script: seasons/things/football.py
z_index: 6
children:
  - name: Ball
    type: RigidBody2D
    y: -15
    bounce: 0.55
    linear_damp: 0.7
    groups: [balls]
    collision_layer: [ball]
    collision_mask: [terrain, hanging]
    children:
      - {name: Shape, type: CollisionShape2D, shape: {circle: 15}}
      - {name: Look, type: Sprite2D, texture: seasons/soccer/ball.svg}
      - name: Reach
        type: Area2D
        collision_layer: []
        collision_mask: [player]
        connect: {body_entered: "../..:on_touched"}
        children: [{name: Shape, type: CollisionShape2D, shape: {circle: 17}}]
