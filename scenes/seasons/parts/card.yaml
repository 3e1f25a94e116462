name: Card
scene: seasons/parts/button
size: [172, 160]
corner_radius: 12
text: ""
focus_color: "#FF3FA4"
children:
  - {name: Picture, type: Sprite2D, y: -29, size: [160, 90], texture: seasons/lunch/far.svg}
  - {name: Number, scene: seasons/parts/text, position: [-56, -58], font_size: 18}
  - {name: Title, type: Label, y: 21, font_size: 19, color: "#2B1B3D", horizontal_alignment: center}
  - {name: Best, type: Label, y: 50, font_size: 13, color: "#2B1B3D", horizontal_alignment: center}
