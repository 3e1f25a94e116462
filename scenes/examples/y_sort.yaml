# What is lower on the screen is drawn in front. The arrows walk the slime.
name: Wood
type: Node2D
children:
  - {name: Grass, type: ColorRect, size: [640, 360], color: "#8CC665", gradient_color: "#6BAF5B"}
  - name: Things
    type: Node2D
    y_sort_enabled: true
    children:
      - {name: Slime, script: examples/walker.py, texture: examples/slime.svg, offset: [0, -26], position: [330, 215]}
      - name: Trees
        type: Node2D
        y_sort_enabled: true  # So its children sort with the slime, rather than as one.
        children:
          - &tree {name: Near, type: Sprite2D, texture: examples/tree.svg, offset: [0, -68], position: [380, 270]}
          - {<<: *tree, name: Far, position: [295, 185]}
          - {<<: *tree, name: Left, position: [130, 290]}
          - {<<: *tree, name: Behind, position: [170, 225]}
          - {<<: *tree, name: Right, position: [530, 190]}
  - {name: Dusk, type: ColorRect, size: [640, 360], color: "#9A8CFF", gradient_color: "#FFE9C8", blend_mode: multiply}
