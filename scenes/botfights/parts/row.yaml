name: Row
type: Button
size: [860, 34]
corner_radius: 0
fill_color: "#241B38"
focus_color: "#FFD23E"
children:
  - &cell {name: Number, scene: botfights/parts/text, x: 4, size: [64, 34], color: "#9C92C0"}
  - {<<: *cell, name: Title, x: 78, size: [470, 34], horizontal_alignment: left, color: white}
  - {<<: *cell, name: Detail, x: 556, size: [170, 34], horizontal_alignment: left, font_size: 16}
  - {<<: *cell, name: Figure, x: 730, size: [120, 34], horizontal_alignment: right, color: "#FFD23E"}
