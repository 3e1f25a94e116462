name: Result
script: menu.py
visible: false
process_mode: always
anchors_preset: full_rect
children:
  - {name: Shade, type: ColorRect, color: "#140F26B0", anchors_preset: full_rect}
  - {name: Panel, type: PanelContainer, size: [460, 330], anchors_preset: center, anchor_margin: [0, 30]}
  - {name: Picture, type: Sprite2D, texture: icons/candle.svg, size: [150, 150], position: [480, 140]}
  - {name: Heading, scene: ui/text.yaml, font_size: 42, color: "#FFD45E", position: [480, 256]}
  - {name: Score, scene: ui/text.yaml, position: [480, 324], outline_size: 0}
  - name: Buttons
    type: HBoxContainer
    anchors_preset: center
    anchor_margin: [0, 140]
    separation: 20
    children:
      - {name: Again, type: Button, text: Play again, size: [180, 50], connect: {pressed: "../..:go_to(night)"}}
      - {name: Title, type: Button, text: Title, size: [180, 50], connect: {pressed: "../..:go_to(title)"}}
  - name: Animation
    type: AnimationPlayer
    animations:
      won:
        tracks:
          .:alpha: &fade_in [[0.3, 0], [0.8, 1]]
          Heading:text: [[0, You saw the dawn!]]
        calls: &open [[0, ".:show"], [0.8, "Buttons/Again:grab_focus"]]
      lost:
        tracks:
          .:alpha: *fade_in
          Heading:text: [[0, Snuffed out]]
          Picture:texture: [[0, icons/snuffed.svg]]
        calls: *open
