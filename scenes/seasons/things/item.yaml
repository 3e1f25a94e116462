name: Item
script: seasons/things/item.py
z_index: 3
children:
  - {name: Look, type: Sprite2D}
  - name: Area
    type: Area2D
    collision_layer: []
    collision_mask: [player]
    connect: {body_entered: "..:on_player_entered", body_exited: "..:on_player_exited"}
    children: [{name: Shape, type: CollisionShape2D}]
