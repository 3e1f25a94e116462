name: Text
type: Label
font_size: 18
vertical_alignment: center
horizontal_alignment: center
shrink_to_fit: true
