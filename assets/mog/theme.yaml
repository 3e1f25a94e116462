accent_color: "#FFD700"
panel_color: "#22134F"
button_color: "#4B3399"
field_color: "#110830"
corner_radius: 14
