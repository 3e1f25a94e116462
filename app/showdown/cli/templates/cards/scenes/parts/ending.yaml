type: Control
anchors_preset: full_rect
children:
  - {name: Garden, scene: parts/garden.yaml}
  - name: Heading
    type: Label
    position: [480, 24]
    theme_type_variation: Heading
    horizontal_alignment: center
    outline_size: 6
    outline_color: "#33243F"
  - {name: Knight, type: Sprite2D, position: [480, 320], offset: [0, -100]}
  - {name: Story, type: Label, position: [480, 350], theme_type_variation: OnNight, font_size: 22, horizontal_alignment: center}
  - name: Menu
    type: HBoxContainer
    anchors_preset: center_bottom
    anchor_margin: [0, 70]
    separation: 16
    children:
      - name: Again
        type: Button
        text: Play again
        size: [220, 52]
        theme_type_variation: Main
        autofocus: true
        connect: {pressed: "/root/Journey:begin"}
      - {name: Leave, type: Button, text: Main menu, size: [220, 52], connect: {pressed: "/root/Journey:show_title"}}
  - {name: Music, type: MusicPlayer, autoplay: true}
