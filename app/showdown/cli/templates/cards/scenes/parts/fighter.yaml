script: fighter.py
size: [240, 250]
centered: true
focus_mode: all
connect: {focus_entered: "Halo:show", focus_exited: "Halo:hide"}
children:
  - {name: Halo, type: Sprite2D, texture: art/halo.svg, visible: false}
  - {name: Shadow, type: ColorRect, position: [0, 84], size: [150, 16], centered: true, corner_radius: 8, color: "#1A2F4550"}
  - name: Facing
    type: Node2D
    position: [0, 88]
    children:
      - name: Body
        type: Node2D
        children:
          - {name: Picture, type: Sprite2D, unique_name_in_owner: true, texture: art/knight.svg, offset: [0, -100]}
  - name: Health
    type: ProgressBar
    position: [-80, 96]
    size: [160, 22]
    mouse_filter: ignore
    color: "#33243F"
    fill_color: "#E2506A"
    corner_radius: 11
    border_width: 3
    border_color: "#33243F"
    children:
      - {name: Number, type: Label, anchors_preset: center, theme_type_variation: OnNight, font_size: 15}
  - name: Stats
    script: caption.py
    position: [-180, 121]
    size: [360, 0]
    theme_type_variation: OnNight
    horizontal_alignment: center
    process_mode: always
    font_size: 15
    separator: "   "
    phrases:
      - "[img=18]icons/block.svg[/img] {block} block"
      - "[img=18]icons/poison.svg[/img] {poison} poison"
      - "[img=18]icons/strength.svg[/img] {strength} strength"
  - {name: Arrow, type: Sprite2D, texture: art/arrow.svg, position: [-135, 20], visible: false}
  - {name: Sparks, type: Particles2D, amount: 14, lifetime: 0.5, speed: [120, 300], gravity: [0, 400], colors: [gold, white]}
  - {name: Loss, type: Label, font_size: 44, color: white, outline_size: 5, outline_color: "#C9303E", horizontal_alignment: center}
  - name: Breathing
    type: AnimationPlayer
    autoplay: breathe
    animations:
      breathe:
        loop: true
        tracks:
          Arrow:x: [[0, -135], [1, -120, sine_in_out], [2, -135, sine_in_out]]
          Facing/Body/Picture:scale: [[0, [1, 1]], [1, [1.02, 0.97], sine_in_out], [2, [1, 1], sine_in_out]]
  - name: Animations
    type: AnimationPlayer
    animations:
      lunge:
        tracks:
          Facing/Body:position: [[0, [0, 0]], [0.08, [110, -10], quad_out], [0.4, [0, 0], quad_in_out]]
      hop:
        tracks:
          Facing/Body:position: [[0, [0, 0]], [0.12, [0, -28], quad_out], [0.45, [0, 0], bounce_out]]
        calls: [[0, "Boost:play"]]
  - name: Reactions
    type: AnimationPlayer
    animations:
      hurt:
        tracks:
          <<: &rising_number
            Loss:y: [[0, -50], [0.8, -120, cubic_out]]
            Loss:alpha: [[0, 1], [0.5, 1], [0.8, 0]]
          Facing/Body:rotation_degrees: [[0, -16], [0.6, 0, elastic_out]]
          Facing/Body:modulate: [[0, "#FF7A7A"], [0.4, white]]
        calls: [[0, "Hit:play"], [0, "Sparks:burst"]]
      parry:
        tracks:
          Facing/Body:rotation_degrees: [[0, -5], [0.4, 0, elastic_out]]
          Facing/Body:modulate: [[0, "#8FD3F4"], [0.4, white]]
        calls: [[0, "Parry:play"]]
      sicken:
        tracks:
          <<: *rising_number
          Facing/Body:modulate: [[0, "#B77BE0"], [0.6, white]]
        calls: [[0, "Poison:play"]]
      faint:
        tracks:
          <<: *rising_number
          Facing/Body:rotation_degrees: [[0, 0], [0.7, -80, bounce_out]]
          Facing/Body:alpha: [[0.6, 1], [1.1, 0]]
        calls: [[0, "Hit:play"], [0, "Sparks:burst"], [0.1, "Faint:play"]]
  - {name: Hit, type: SoundPlayer, sound: sounds/hit.yaml}
  - {name: Parry, type: SoundPlayer, sound: sounds/parry.yaml}
  - {name: Boost, type: SoundPlayer, sound: sounds/boost.yaml}
  - {name: Poison, type: SoundPlayer, sound: sounds/poison.yaml}
  - {name: Faint, type: SoundPlayer, sound: sounds/faint.yaml}
