name: Card
type: ColorRect
position: [270, 480]
centered: true
size: [420, 270]
corner_radius: 26
color: "#22134FF5"
gradient_color: "#110830F5"
border_width: 2.5
border_color: "#B266FF"
glow_size: 20
glow_color: "#8A2BE2"
