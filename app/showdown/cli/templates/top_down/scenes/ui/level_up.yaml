name: LevelUp
script: level_up.py
visible: false
process_mode: always
anchors_preset: full_rect
children:
  - {name: Shade, type: ColorRect, color: "#140F26B0", anchors_preset: full_rect}
  - {name: Heading, scene: ui/text.yaml, text: You burn brighter!, font_size: 42, position: [480, 112]}
  - name: Cards
    type: HBoxContainer
    anchors_preset: center
    anchor_margin: [0, 26]
    separation: 24
    children:
      - {name: Left, scene: ui/card.yaml, connect: {pressed: "../..:choose(0)"}}
      - {name: Middle, scene: ui/card.yaml, connect: {pressed: "../..:choose(1)"}}
      - {name: Right, scene: ui/card.yaml, connect: {pressed: "../..:choose(2)"}}
