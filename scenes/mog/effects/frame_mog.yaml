name: FrameMog
script: mog/effects/frame_mog.py
connect:
  /root/Events:frame_mog: [".:on_frame_mog", "Sparks:burst", "Jolt:play"]
  /root/Events:attack_burst: Debris:burst
children:
  - {name: Ring, type: ColorRect, centered: true, size: [100, 100], corner_radius: 9999, alpha: 0, blend_mode: add,
     color: transparent, border_width: 8, border_color: "#FFD700"}
  - {name: Sparks, scene: mog/effects/sparks.yaml, amount: 30, speed: [300, 760], lifetime: 0.8, size: [18, 36],
     emission_size: [110, 130]}
  - {name: Debris, scene: mog/effects/sparks.yaml, amount: 10, speed: [80, 260], emission_size: [50, 44],
     colors: ["#FF3B4E", "#FFC2B0"]}
  - {name: Jolt, script: mog/effects/jolt.py, flash_color: "#FFD70048", flash_time: 0.35, shake: 0.028, shake_time: 0.4}
  - name: Animation
    type: AnimationPlayer
    animations:
      ring:
        tracks:
          Ring:size: [[0, [130, 130]], [0.5, [420, 420], cubic_out]]
          Ring:border_width: [[0, 16], [0.5, 3]]
          Ring:alpha: [[0.15, 1], [0.5, 0]]
