name: Item
script: seasons/things/item.py
children:
  - {name: Look, type: Sprite2D}
  - name: Area
    type: Area2D
    collision_layer: []
    collision_mask: [player]
    children: [{name: Shape, type: CollisionShape2D}]
