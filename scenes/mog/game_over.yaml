name: GameOver
script: mog/game_over.py
win_text: YOU MOGGED HIM!
win_color: "#FFD700"
lose_text: YOU GOT MOGGED!
lose_color: "#FF1493"
fade_time: 0.35
next_scene: mog/arena.yaml
children:
  - {name: Backdrop, scene: mog/backdrop.yaml}
  - name: Motes
    scene: mog/effects/motes.yaml
    interval: 0.5    # 12 at a time
    speed: [35, 70]
    spread_degrees: 8
  - {name: Clavicular, scene: mog/figures/clavicular.yaml, position: [160, 212], scale: [1.42, 1.42]}
  - {name: Androgenic, scene: mog/figures/androgenic.yaml, position: [362, 198], scale: [1.42, 1.42]}
  - &text
    name: Result
    type: Label
    position: [270, 392]
    centered: true
    size: [440, 0]
    font_size: 52
    horizontal_alignment: center
    vertical_alignment: center
    shrink_to_fit: true
    outline_size: 3
    outline_color: "#1A0B2E"
    glow_size: 22
    text: YOU MOGGED HIM!
    preload_text: T
  - name: Panel
    type: ColorRect
    position: [270, 596]
    centered: true
    size: [420, 270]
    corner_radius: 26
    color: "#22134FF5"
    gradient_color: "#110830F5"
    border_width: 2.5
    border_color: "#B266FF"
    glow_size: 20
    glow_color: "#8A2BE2"
    children:
      - &caption {<<: *text, name: ScoreCaption, position: [0, -102], size: [380, 0], text: SCORE, font_size: 20,
                  color: "#B9B2FF", outline_size: 0, glow_size: 0, preload_text: ""}
      - {<<: *caption, name: Score, position: [0, -42], text: "0", font_size: 88, color: "#FFD700",
         glow_size: 18, glow_color: "#FFB00099", preload_text: &digits "0123456789"}
      - {name: Rule, type: ColorRect, position: [-176, 22], size: [352, 2], color: "#6C63FF55"}
      - &small {<<: *caption, name: BestCaption, position: [-130, 52], size: [120, 0], text: BEST, font_size: 16}
      - {<<: *small, name: LevelCaption, position: [0, 52], text: MOG LEVEL}
      - {<<: *small, name: ComboCaption, position: [130, 52], text: BEST COMBO}
      - &figure {<<: *small, name: Best, position: [-130, 92], text: "0", font_size: 40, color: white,
                 preload_text: *digits}
      - {<<: *figure, name: Level, position: [0, 92]}
      - {<<: *figure, name: Combo, position: [130, 92]}
  - name: PlayAgain
    scene: mog/button.yaml
    position: [270, 808]
    text: PLAY AGAIN
    autofocus: true
    connect: {pressed: "..:play_again"}
  - name: Flash
    script: mog/effects/jolt.py
    flash_color: "#FFFFFFCC"
    flash_time: 0.25
    additive: false
    connect: {"/root/Events:game_over": ".:play"}
  - name: Appearing
    type: AnimationPlayer
    autoplay: appear
    ignore_time_scale: true
    animations:
      appear:
        tracks:
          Result:scale: [[0, [0, 0]], [0.3, [1.15, 1.15], cubic_out], [0.5, [1, 1], sine_in_out]]
          Panel:scale: [[0, [0, 0]], [0.5, [1, 1], back_out]]
          PlayAgain:alpha: [[0.2, 0], [0.5, 1]]
  - name: Glowing
    type: AnimationPlayer
    autoplay: pulse
    animations:
      pulse: {loop: true, tracks: {"Result:glow_color:a": [[0, 0.24], [0.8, 0.6, sine_in_out], [1.6, 0.24, sine_in_out]]}}
  - {name: Mute, scene: mog/mute.yaml}
