# Starts below the top 8% of the screen, which stays clear.
name: Hud
script: mog/hud.py
won_color: "#C98A00"
connect:
  /root/Events:score_changed: .:refresh
  /root/Events:life_lost: .:refresh
children:
  - &plate {name: LeftPlate, type: ColorRect, position: [14, 84], size: [150, 48], corner_radius: 24,
            color: "#0D0221CC", border_width: 1.5, border_color: "#6C63FF88"}
  - {<<: *plate, name: RightPlate, position: [376, 84]}
  - name: Hearts
    type: Node2D
    position: [47, 108]
    children:
      - &heart {name: Heart1, type: Sprite2D, texture: mog/art/hearts.svg, hframes: 2}
      - {<<: *heart, name: Heart2, x: 42}
      - {<<: *heart, name: Heart3, x: 84}
  - &text
    name: Score
    type: Label
    position: [270, 106]
    centered: true
    size: [150, 0]
    text: "0"
    preload_text: "0123456789"
    font_size: 42
    horizontal_alignment: center
    vertical_alignment: center
    shrink_to_fit: true
    outline_size: 3
    outline_color: "#1A0B2E"
  - {<<: *text, name: Level, position: [451, 98], size: [116, 0], font_size: 16, color: "#FFD700", outline_size: 0}
  - name: MogBar
    type: ProgressBar
    position: [395, 110]
    size: [112, 13]
    corner_radius: 6.5
    max_value: 1
    color: "#2A1B54"
    fill_color: "#FFF0A0"
    fill_gradient_color: "#FFB800"
    border_width: 1.5
    border_color: "#FFD700"
  - name: WinBar
    type: ProgressBar
    position: [270, 136]
    centered: true
    size: [150, 18]
    corner_radius: 9
    max_value: 1
    color: "#0D0221CC"
    fill_color: "#D6127D"
    border_width: 1.5
    border_color: "#FF8AC8"
    children:
      - {<<: *text, name: Goal, position: [0, 0], font_size: 13, outline_size: 1.5, text: 21 TO WIN, preload_text: "0123456789K.!"}
  - name: Punch
    type: AnimationPlayer
    groups: [effects]
    connect:
      /root/Events:power_up_collected: .:play(score)
    animations:
      score: {tracks: {"Score:scale": [[0, [1.3, 1.3]], [0.25, [1, 1], back_out]]}}
