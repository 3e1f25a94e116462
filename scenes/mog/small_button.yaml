name: Button
scene: mog/button.yaml
size: [146, 52]
font_size: 19
color: white
fill_color: "#4B3399"
gradient_color: "#33207A"
