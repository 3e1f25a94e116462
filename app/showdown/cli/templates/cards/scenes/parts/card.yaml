script: card.py
position: [-400, 160]    # below the screen, from where it slides to its place in the hand
size: [124, 164]
centered: true
focus_mode: all
autofocus: true
connect:
  mouse_entered: .:grab_focus
  drop_finished: .:grab_focus
  focus_entered: Animations:play(raise)
  focus_exited: Animations:play(lower)
children:
  - name: Face
    type: ColorRect
    size: [124, 164]
    centered: true
    mouse_filter: ignore
    color: "#FFFAEE"
    gradient_color: "#F7E4C2"
    corner_radius: 12
    border_width: 3
    border_color: "#33243F"
    glow_color: "#FFD76A"
    children:
      - &window
        name: HelpColor
        type: ColorRect
        position: [-54, -74]
        size: [108, 76]
        mouse_filter: ignore
        corner_radius: 7
        color: "#7CC4CF"
        gradient_color: "#BFE8D9"
      - {<<: *window, name: AttackColor, color: "#EE8C7C", gradient_color: "#FBCB9A"}
      - {name: Picture, type: Sprite2D, position: [0, -36]}
      - name: Title
        type: Label
        position: [-55, 5]
        size: [110, 22]
        font_size: 16
        horizontal_alignment: center
        shrink_to_fit: true
      - {name: Effects, scene: parts/effects.yaml, position: [-58, 27], size: [116, 0]}
      - {name: Acorn, type: Sprite2D, texture: icons/acorn.svg, position: [-49, -70], size: [40, 40]}
      - name: Cost
        type: Label
        position: [-49, -63]
        horizontal_alignment: center
        vertical_alignment: center
      - name: Shade
        type: ColorRect
        anchors_preset: full_rect
        mouse_filter: ignore
        corner_radius: 12
        color: "#27255288"
  - name: Animations
    type: AnimationPlayer
    playback_default_blend_time: 0.1
    animations:
      raise:
        length: 0.1
        tracks: {"Face:y": [[0, -16]], "Face:glow_size": [[0, 14]], "Face:border_color": [[0, "#FFB92E"]]}
      lower:
        length: 0.1
        tracks: {"Face:y": [[0, 0]], "Face:glow_size": [[0, 0]], "Face:border_color": [[0, "#33243F"]]}
  - {name: Pick, type: SoundPlayer, sound: sounds/pick.yaml}
  - {name: Refuse, type: SoundPlayer, sound: sounds/refuse.yaml}
