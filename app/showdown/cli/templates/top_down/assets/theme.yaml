font_size: 20
font_color: "#FFF1CF"
accent_color: "#FFB23E"
focus_color: "#FFD45E"
panel_color: "#322853"
button_color: "#54438A"
field_color: "#241A38"
corner_radius: 12
types:
  PanelContainer: {border_width: 3, border_color: "#6F5CB0", corner_radius: 22}
  AcceptDialog: {border_width: 3, border_color: "#6F5CB0", corner_radius: 22}
  ProgressBar: {color: "#241A38", corner_radius: 6}
  Button:
    border_width: 3
    border_color: "#241A38"
    focus: {color: "#FFC44D", font_color: "#3A2140"}
variations:
  Card:
    color: "#3D3168"
    border_color: "#6F5CB0"
    corner_radius: 20
    focus: {color: "#5A4796", border_color: "#FFD45E", border_width: 6}
