# Round the player while he poses. The ring is as wide as the pose's reach.
name: Flare
type: Node2D
groups: [effects]
connect:
  /root/Events:posed: ["Animation:play(flare)", "Sparks:burst", "Jolt:play"]
children:
  - {name: Ring, type: ColorRect, centered: true, size: [380, 380], corner_radius: 190, alpha: 0, blend_mode: add,
     color: "#FFD70024", border_width: 6, border_color: "#FFF0A0"}
  - {name: Sparks, scene: mog/effects/sparks.yaml, position: [0, 0], amount: 24, speed: [400, 700], colors: ["#FFF", "#5FD8FF", "#FFD700"]}
  - {name: Jolt, script: mog/effects/jolt.py, shake: 0.008}
  - name: Animation
    type: AnimationPlayer
    animations:
      flare:
        tracks:
          Ring:scale: [[0, [0.4, 0.4]], [0.1, [1, 1], cubic_out]]
          Ring:alpha: [[0.55, 1], [0.7, 0]]
