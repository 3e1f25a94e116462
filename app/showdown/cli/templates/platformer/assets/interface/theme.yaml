font: interface/font.fnt
font_size: 10           # the font's own size; it is sharp at 10, 20 and 30
font_color: "#FFF6E5"
accent_color: "#FFD447"
focus_color: "#FFF6E5"
panel_color: "#3B2440"
button_color: "#64409C"
field_color: "#24162B"
corner_radius: 0
types:
  Button:
    texture: interface/button.png
    patch_margin: 4
    font_color: "#3B2440"
    focus: {texture: interface/button_lit.png, font_color: "#FFF6E5"}
  # The options screen shrinks until it fits, so less padding means larger text.
  AcceptDialog: {padding: [8, 5], shadow_size: 0}
  TabContainer: {padding: [10, 6]}
  Tab: {padding: [8, 2]}
  CheckBox: {padding: [0, 0]}
