# The colours at the top are enough for a theme. `types` and `variations` refine it.
font_color: "#43291A"
accent_color: "#B5472B"
focus_color: "#2E7D6B"
panel_color: "#F3E3C0"
button_color: "#DDBF8A"
field_color: "#FFF8E6"
corner_radius: 3
types:
  TabContainer: &frame {texture: examples/interface/frame.svg, patch_margin: 16, padding: [22, 18]}
  AcceptDialog: *frame
  Button: &raised
    gradient_color: "#C9A468"
    border_color: "#7A5230"
    border_width: 2
    hover: {color: "#F2D9A6", gradient_color: "#DDBF8A"}
    disabled: {color: "#E6D8B8", border_color: "#C4B08A", font_color: "#A8946E"}
  OptionButton: *raised
  LineEdit: &sunk {border_color: "#A8865A", border_width: 2}
  ItemList: *sunk
  CheckBox: *sunk
  HSlider: *sunk
  ProgressBar: {color: "#D9C59A"}
variations:
  Primary: {color: "#C85A38", gradient_color: "#A03A22", font_color: "#FFF8E6"}
