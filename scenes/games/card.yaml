name: Card
script: games/card.py
position: [480, 300]
centered: true
size: [284, 330]
corner_radius: 22
fill_color: "#33207A"
gradient_color: "#1A0F45"
focus_color: "#FFD700"
game: mog
connect: {pressed: ".:play"}
children:
  - {name: Picture, type: Sprite2D, texture: games/mog.png, position: [0, -55], size: [256, 192]}
  - &text {name: Title, type: Label, position: [0, 74], text: MOG Showdown, font_size: 28, color: "#FFD700",
           horizontal_alignment: center, vertical_alignment: center}
  - {<<: *text, name: About, y: 122, font_size: 17, color: "#D5D0FF", text: "Dodge, catch and pose\nthrough six rounds."}
