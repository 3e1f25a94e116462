font_size: 20
types:
  PanelContainer:
    color: "#15122BEE"
    border_color: "#E8B84A"
    border_width: 2
    padding: [22, 18]
    hover: {border_color: "#FFE9A8"}
    focus: {shadow_size: 14}
