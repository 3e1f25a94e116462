name: Panel
type: ColorRect
position: [480, 270]
centered: true
size: [320, 200]
corner_radius: 22
color: "#2B1B3DE0"
