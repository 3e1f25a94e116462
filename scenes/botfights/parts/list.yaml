name: List
type: Node2D
children:
  - {name: Title, scene: botfights/parts/text, position: [50, 12], size: [860, 56], font_size: 38, color: "#FFD23E",
     horizontal_alignment: left}
  - name: Scroll
    type: ScrollContainer
    position: [40, 76]
    size: [880, 428]
    children: [{name: Rows, type: VBoxContainer, x: 10, separation: 7}]
  - {name: Keys, scene: botfights/parts/text, position: [480, 522], font_size: 14, color: "#9C92C0",
     text: "Up, Down and Enter choose      Esc: back"}
