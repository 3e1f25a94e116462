name: Card
type: Button
size: [220, 260]
theme_type_variation: Card
connect:
  mouse_entered: .:grab_focus
children:
  - {name: Halo, type: ColorRect, position: [110, 82], size: [116, 116], centered: true, corner_radius: 58, color: "#241A38", mouse_filter: ignore}
  - {name: Icon, type: Sprite2D, position: [110, 82], size: [88, 88], texture: icons/candle.svg}
  - {name: Title, scene: ui/text.yaml, position: [110, 168], font_size: 25, color: "#FFD45E"}
  - {name: Text, scene: ui/text.yaml, position: [110, 214], font_size: 17, outline_size: 0}
