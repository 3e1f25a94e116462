name: Button
type: Button
position: [270, 480]
centered: true
size: [300, 68]
corner_radius: 34
text: PLAY
font_size: 30
color: "#1A0B2E"
fill_color: "#FFE866"
gradient_color: "#FFB000"
