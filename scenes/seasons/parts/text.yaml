name: Text
type: Label
position: [480, 270]
text: Seasons
font_size: 22
outline_size: 3
outline_color: "#2B1B3D"
horizontal_alignment: center
vertical_alignment: center
