name: Guard
script: seasons/things/guard.py
z_index: 3
refusal: Not dressed like that.
welcome: What a suit! After you.
children:
  - {name: Look, type: Sprite2D, texture: seasons/tanzstunde/guard.svg, hframes: 2, y: -102}
  - {name: Speech, scene: seasons/parts/text, position: [0, -228], font_size: 19}
  - name: Body
    type: StaticBody2D
    children: [{name: Shape, type: CollisionShape2D, groups: [walls], y: -100, shape: {rectangle: [44, 200]}}]
