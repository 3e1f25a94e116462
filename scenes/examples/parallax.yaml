# The camera follows the slime, and each Parallax2D slides past at its own rate. The arrows walk.
name: Country
type: Node2D
children:
  - name: Sky
    type: Parallax2D
    scroll_scale: [0, 0]
    children: [{name: Glow, type: ColorRect, size: [640, 360], color: "#6FB7F0", gradient_color: "#FFE9C8"}]
  - name: Mountains
    type: Parallax2D
    scroll_scale: [0.15, 0.15]
    repeat_size: [480, 0]
    children:
      - name: Peaks
        type: Polygon2D
        color: "#8FA8D8"
        polygon: [[-1, 400], [-1, 220], [110, 90], [210, 200], [310, 130], [430, 250], [481, 220], [481, 400]]
  - name: Forest
    type: Parallax2D
    scroll_scale: [0.5, 1]
    repeat_size: [90, 0]
    children:
      - {name: Tree, type: Sprite2D, texture: examples/tree.svg, y: 255, scale: [0.7, 0.7], modulate: "#A8C8D8"}
  - name: Road
    type: Parallax2D
    repeat_size: [270, 0]
    children:
      - {name: Grass, type: ColorRect, y: 295, size: [271, 400], color: "#6BAF5B"}
      - {name: Tree, type: Sprite2D, texture: examples/tree.svg, position: [180, 225], scale: [1.2, 1.2]}
  - name: Slime
    script: examples/walker.py
    texture: examples/slime.svg
    position: [320, 295]
    speed: 180
    children: [{name: Camera, type: Camera2D, limit_top: 0, limit_bottom: 360}]
