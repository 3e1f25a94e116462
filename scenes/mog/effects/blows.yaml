# Androgenic is struck by his own throw, or knocked out.
name: Blows
type: Node2D
connect:
  /root/Events:opponent_struck: ["Sparks:burst", "Word:show_at", "Jolt:play"]
  /root/Events:knocked_out: ["Confetti:burst()", "Animation:play(knock_out)"]
  /root/Events:rematch: Animation:play(clear)
children:
  - {name: Sparks, scene: mog/effects/sparks.yaml, amount: 14, emission_size: [50, 60]}
  - name: Word
    scene: mog/effects/popup.yaml
    y: 330
    overrides:
      Text: {text: RETURNED!, font_size: 28, color: "#FFD700"}
  - {name: Jolt, script: mog/effects/jolt.py, shake: 0.012}
  - {name: Confetti, scene: mog/effects/sparks.yaml, position: [270, 260], amount: 120, emission_size: [480, 120],
     lifetime: 2.6, speed: [120, 620], gravity: [0, 420], colors: ["#FFD700", "#00BFFF", "#FF1493", "#B266FF"]}
  - {name: Title, type: Label, position: [270, 410], text: KNOCK-OUT!, alpha: 0, font_size: 70, color: "#FFD700",
     outline_size: 4, outline_color: "#1A0B2E", glow_size: 14, glow_color: "#FF1493C0",
     horizontal_alignment: center, vertical_alignment: center}
  - name: Animation
    type: AnimationPlayer
    animations:
      knock_out:    # After FRAME MOG! has gone.
        tracks:
          Title:alpha: [[0.95, 0], [1, 1]]
          Title:scale: [[0.95, [2.2, 2.2]], [1.2, [1, 1], back_out]]
      clear: {tracks: {"Title:alpha": [[0, 1], [0.2, 0]]}}
