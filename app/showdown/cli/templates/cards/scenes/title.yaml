script: title.py
anchors_preset: full_rect
children:
  - {name: Garden, scene: parts/garden.yaml}
  - name: Heading
    type: Label
    text: Thimble Knight
    position: [500, 26]
    theme_type_variation: Heading
    font_size: 68
    horizontal_alignment: center
    outline_size: 7
    outline_color: "#33243F"
  - name: Motto
    type: Label
    text: One mouse. Ten cards. A great deal of cheese.
    position: [500, 114]
    theme_type_variation: OnNight
    horizontal_alignment: center
  - {name: Knight, type: Sprite2D, texture: art/knight.svg, position: [190, 450], offset: [0, -100], scale: [1.4, 1.4]}
  - {name: Cat, type: Sprite2D, texture: art/cat.svg, position: [800, 430], offset: [0, -100], scale: [1.3, 1.3]}
  - {name: Cheese, type: Sprite2D, texture: art/cheese.svg, position: [720, 420], scale: [0.7, 0.7]}
  - name: Menu
    type: VBoxContainer
    anchors_preset: center
    anchor_margin: [0, 90]
    separation: 12
    cross_alignment: fill
    children:
      - name: Continue
        type: Button
        text: Continue
        visible: false
        size: [220, 56]
        theme_type_variation: Main
        connect: {pressed: "/root/Journey:resume"}
      - name: Play
        type: Button
        text: Play
        size: [220, 56]
        theme_type_variation: Main
        autofocus: true
        connect: {pressed: "/root/Journey:begin"}
      - {name: Settings, type: Button, text: Options, connect: {pressed: "../../Options:popup"}}
      - {name: Quit, type: Button, text: Quit, connect: {pressed: "../..:quit"}}
  - name: Wins
    script: caption.py
    process_mode: always
    anchors_preset: center_bottom
    anchor_margin: [0, 16]
    theme_type_variation: OnNight
    phrases: ["[img=28]art/cheese.svg[/img] Cheeses won: {wins}"]
  - name: Sway
    type: AnimationPlayer
    autoplay: sway
    animations:
      sway:
        loop: true
        tracks:
          Knight:rotation_degrees: [[0, -2], [1.5, 2, sine_in_out], [3, -2, sine_in_out]]
          Heading:y: [[0, 26], [1.5, 20, sine_in_out], [3, 26, sine_in_out]]
  - {name: Options, type: OptionsScreen}
  - {name: Music, type: MusicPlayer, song: music/garden.yaml, autoplay: true}
