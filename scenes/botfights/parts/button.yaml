name: Button
type: Button
size: [216, 46]
font_size: 20
fill_color: "#3B3163"
focus_color: "#FFD23E"
