# A backdrop. Far is opaque, untinted and the screen's size, so that the renderer can copy it rather than draw it.
name: Scenery
type: Node2D
z_index: -100
children:
  - name: Far
    type: Parallax2D
    scroll_scale: [0.15, 0]
    repeat_size: [960, 0]
    children: [{name: Picture, type: Sprite2D, centered: false, texture: seasons/lunch/far.svg}]
  - name: Near
    type: Parallax2D
    scroll_scale: [0.5, 0.7]
    repeat_size: [960, 0]
    children: [{name: Picture, type: Sprite2D, centered: false, y: 360, texture: seasons/lunch/near.svg}]
