name: Text
type: Label
horizontal_alignment: center
vertical_alignment: center
outline_size: 3
outline_color: "#241A38"
