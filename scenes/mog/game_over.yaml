name: GameOver
script: mog/game_over.py
win_text: YOU MOGGED HIM!
win_color: "#FFD700"
lose_text: YOU GOT MOGGED!
lose_color: "#FF1493"
fade_time: 0.35
own_place_color: "#FFD700"
ranks: {0: BENCH WARMER, 10: GYM REGULAR, 21: MOGGER, 40: FRAME LORD, 60: LIVING STATUE, 90: BEYOND MEASURE}
children:
  - {name: Backdrop, scene: mog/backdrop.yaml}
  - name: Motes
    scene: mog/effects/motes.yaml
    interval: 0.5    # 12 at a time
    speed: [35, 70]
    spread_degrees: 8
  - {name: Clavicular, scene: mog/figures/clavicular.yaml, position: [170, 196], scale: [1.2, 1.2]}
  - {name: Androgenic, scene: mog/figures/androgenic.yaml, position: [352, 184], scale: [1.2, 1.2]}
  - &text
    name: Result
    type: Label
    position: [270, 322]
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
    scene: mog/card.yaml
    position: [270, 560]
    size: [440, 384]
    children:
      - &caption {<<: *text, name: ScoreCaption, position: [0, -166], size: [380, 0], text: SCORE, font_size: 18,
                  color: "#B9B2FF", outline_size: 0, glow_size: 0, preload_text: ""}
      - {<<: *caption, name: Score, position: [0, -116], size: [170, 0], text: "0", font_size: 80, color: "#FFD700",
         glow_size: 18, glow_color: "#FFB00099", preload_text: &digits "0123456789"}
      - &stamp {name: NewBest, type: ColorRect, position: [152, -122], centered: true, size: [122, 36], corner_radius: 10,
                rotation_degrees: 9, color: "#FF1493", glow_size: 10, glow_color: "#FF149399",
                children: [&stamped {<<: *caption, name: Text, position: [0, 0], size: [110, 0], text: NEW BEST, font_size: 20, color: white}]}
      - {<<: *stamp, name: KnockOut, x: -152, rotation_degrees: -9, color: "#0090D0", glow_color: "#00BFFF99",
         children: [{<<: *stamped, text: KNOCK-OUT}]}
      - {<<: *caption, name: Rank, position: [0, -56], font_size: 23, color: "#5FD8FF",
         preload_text: &letters "ABCDEFGHIJKLMNOPQRSTUVWXYZ:"}
      - &rule {name: Rule, type: ColorRect, position: [-190, -32], size: [380, 2], color: "#6C63FF55"}
      - &small {<<: *caption, name: BestCaption, position: [-134, -10], size: [120, 0], text: BEST, font_size: 16}
      - {<<: *small, name: LevelCaption, x: 0, text: MOG LEVEL}
      - {<<: *small, name: ComboCaption, x: 134, text: BEST COMBO}
      - &figure {<<: *small, name: Best, position: [-134, 24], text: "0", font_size: 36, color: white,
                 preload_text: *digits}
      - {<<: *figure, name: Level, x: 0}
      - {<<: *figure, name: Combo, x: 134}
      - {<<: *rule, name: LowerRule, y: 58}
      - {<<: *small, name: TopCaption, position: [0, 80], size: [380, 0], preload_text: *letters}
      - name: TopTen
        type: Node2D
        position: [0, 118]
        children:
          - &place {<<: *figure, name: Place1, position: [-160, 0], size: [74, 0], font_size: 20, preload_text: "#-0123456789"}
          - {<<: *place, name: Place2, position: [-80, 0]}
          - {<<: *place, name: Place3, position: [0, 0]}
          - {<<: *place, name: Place4, position: [80, 0]}
          - {<<: *place, name: Place5, position: [160, 0]}
          - {<<: *place, name: Place6, position: [-160, 38]}
          - {<<: *place, name: Place7, position: [-80, 38]}
          - {<<: *place, name: Place8, position: [0, 38]}
          - {<<: *place, name: Place9, position: [80, 38]}
          - {<<: *place, name: Place10, position: [160, 38]}
  - name: PlayAgain
    scene: mog/button.yaml
    position: [270, 808]
    text: PLAY AGAIN
    autofocus: true
    connect: {pressed: "..:play_again"}
  - {<<: *caption, name: Hint, position: [270, 866], font_size: 16}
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
          Panel/NewBest:scale: &stamping [[0.55, [0, 0]], [0.85, [1, 1], back_out]]
          Panel/KnockOut:scale: *stamping
          PlayAgain:alpha: [[0.2, 0], [0.5, 1]]
  - name: Glowing
    type: AnimationPlayer
    autoplay: pulse
    animations:
      pulse: {loop: true, tracks: {"Result:glow_color:a": [[0, 0.24], [0.8, 0.6, sine_in_out], [1.6, 0.24, sine_in_out]]}}
  - {name: Mute, scene: mog/mute.yaml}
