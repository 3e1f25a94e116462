# Each banner's width times its largest scale fits the screen.
name: Banners
script: mog/effects/banners.py
position: [270, 410]
streak_texts: [FRAME CHECK!, MOG OR BE MOGGED!, ABSOLUTE MOGGER!]
connect:
  /root/Events:game_started: .:announce(opening)
  /root/Events:frame_mog: .:announce(frame_mog)
  /root/Events:streak: .:on_streak
  Animation:animation_finished: .:show_next
children:
  - &banner
    name: Opening
    type: Label
    text: MOG OR BE MOGGED!
    alpha: 0
    centered: true
    size: [450, 0]
    shrink_to_fit: true
    font_size: 52
    horizontal_alignment: center
    vertical_alignment: center
    outline_size: 4
    outline_color: "#1A0B2E"
    glow_size: 15
    glow_color: "#FF1493C0"
  - {<<: *banner, name: Streak, preload_text: FAMCHKSLUT, glow_color: "#00BFFFC0"}
  - {<<: *banner, name: FrameMog, text: FRAME MOG!, size: [350, 0], font_size: 64, glow_size: 12,
     color: "#FFD700", glow_color: "#FF9900C0"}
  - name: Animation
    type: AnimationPlayer
    animations:
      opening:
        tracks:
          Opening:y: [[0.45, -110], [0.8, 0, back_out]]
          Opening:scale: [[0.45, [0.2, 0.2]], [0.8, [1, 1], back_out], [2.2, [1.08, 1.08]]]
          Opening:alpha: [[0.45, 0], [0.5, 1], [1.8, 1], [2.2, 0]]
      frame_mog:
        tracks:
          FrameMog:scale: [[0, [0.8, 0.8]], [0.15, [1.4, 1.4], quad_out], [0.4, [1.1, 1.1], sine_in_out]]
          FrameMog:alpha: [[0.8, 1], [1, 0]]
      streak:
        tracks:
          Streak:scale: [[0, [0.2, 0.2]], [0.3, [1, 1], back_out]]
          Streak:alpha: [[0.8, 1], [1.1, 0]]
