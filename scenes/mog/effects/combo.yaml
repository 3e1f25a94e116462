# Drawn behind the projectiles, so that it never hides one.
name: Combo
script: mog/effects/combo.py
position: [270, 545]
text_size: [32, 5, 96]
particles: [12, 2, 30]
shake: [0.008, 0.002, 0.025]
pulse_alpha: [0.04, 0.02, 0.2]
connect:
  /root/Events:combo: .:on_combo
  /root/Events:combo_broken: Animation:play(break)
children:
  - {name: Sparks, scene: mog/effects/sparks.yaml, position: [0, 0], colors: ["#FF1493", "#FF8AC8", "#B266FF"]}
  - name: Punch
    type: Node2D
    alpha: 0
    children:
      - &text {name: Counter, type: Label, text: x2, preload_text: "0123456789", font_size: 72, color: "#FF5FB0",
               outline_size: 4, outline_color: "#1A0B2E", horizontal_alignment: center, vertical_alignment: bottom, y: 22}
      - {<<: *text, name: Caption, text: COMBO, preload_text: "", font_size: 18, color: "#FFC2E2", outline_size: 2.5, y: 38}
  - {name: Jolt, script: mog/effects/jolt.py, flash_color: "#FF1493", shake_time: 0.18}
  - name: Animation
    type: AnimationPlayer
    animations:
      punch:
        tracks:
          Punch:scale: [[0, [1.35, 1.35]], [0.3, [1, 1], back_out]]
          Punch:alpha: [[0.7, 1], [1.2, 0.55]]
      break:
        tracks:
          Punch:scale: [[0, [1, 1]], [0.35, [0.2, 0.2], back_in]]
          Punch:alpha: [[0, 0.8], [0.35, 0, quad_in]]
