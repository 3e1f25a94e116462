script: battle.py
anchors_preset: full_rect
hand_size: 5
acorns_per_turn: 3
pause_seconds: 0.6
children:
  - {name: Garden, scene: parts/garden.yaml}
  - name: Knight
    scene: parts/fighter.yaml
    position: [250, 200]
    groups: [takes_help]
    connect: {card_dropped: "..:play"}
  - name: Foe
    scene: parts/foe.yaml
    position: [730, 200]
    connect: {card_dropped: "..:play"}
  - name: Acorns
    type: Sprite2D
    texture: icons/acorn.svg
    position: [76, 440]
    size: [96, 96]
    children:
      - {name: Number, type: Label, position: [0, 16], font_size: 38, horizontal_alignment: center, vertical_alignment: center}
  - name: EndTurn
    type: Button
    text: End turn
    position: [884, 446]
    centered: true
    size: [132, 56]
    theme_type_variation: Main
    font_size: 18
    connect: {pressed: ["..:end_turn", "../Deal:play"]}
  - name: Hand
    script: hand.py
    card_scene: parts/card.yaml
    position: [476, 442]
    size: [660, 0]
    centered: true
    spacing: 128
    tilt_degrees: 2.5
    droop: 2.5
  - name: Hint
    script: caption.py
    process_mode: always
    position: [120, 17]
    size: [720, 0]
    theme_type_variation: OnNight
    font_size: 16
    horizontal_alignment: center
    phrases:
      - "Drag a card to its target, or choose one and press [color=#FFD76A]{ui_accept}[/color] twice."
      - "Nothing left to play. End your turn with the button, or press [color=#FFD76A]{end_turn}[/color]."
  - {name: Help, type: Button, text: Rules, position: [10, 10], size: [98, 34], font_size: 15, connect: {pressed: "../Rules:popup"}}
  - {name: Pause, scene: parts/pause.yaml}
  - {name: Rules, scene: parts/rules.yaml}
  - {name: Deal, type: SoundPlayer, sound: sounds/deal.yaml}
  - {name: Music, type: MusicPlayer, song: music/battle.yaml, autoplay: true}
