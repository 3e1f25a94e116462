name: Button
type: Button
position: [480, 270]
centered: true
size: [260, 50]
corner_radius: 18
text: PLAY
font_size: 26
color: "#2B1B3D"
fill_color: "#FFE866"
gradient_color: "#FFB52E"
connect: {focus_entered: "/root/Sounds/Tick:play"}
