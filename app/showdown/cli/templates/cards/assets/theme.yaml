font_size: 18
font_color: "#33243F"
accent_color: "#E2704C"
focus_color: "#FFB92E"
panel_color: "#FFF4E0"
button_color: "#F3D7A4"
field_color: "#FFFCF4"
corner_radius: 12
types:
  Button:
    border_color: "#33243F"
    border_width: 3
    hover: {color: "#FFE9BD"}
  PanelContainer: {border_color: "#33243F", border_width: 3, padding: [14, 8]}
  AcceptDialog: {border_color: "#33243F", border_width: 3, shadow_size: 16}
variations:
  OnNight: {font_color: "#FFF4E0"}
  Heading: {font_color: "#FFD76A", font_size: 56}
  Main: {color: "#FFD76A", font_size: 22}
