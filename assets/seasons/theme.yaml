accent_color: "#FFB52E"
focus_color: "#FF3FA4"
panel_color: "#2B1B3D"
button_color: "#54407A"
field_color: "#1D1430"
corner_radius: 12
variations:
  Large: {font_size: 26}
