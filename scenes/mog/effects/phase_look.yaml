name: PhaseLook
script: mog/effects/phase_look.py
connect:
  /root/Events:phase_started: .:on_phase_started
children:
  - name: Lights
    type: Node2D
    modulate: black
    children:
      - {name: Wash, type: ColorRect, position: [-20, -20], size: [580, 650], blend_mode: add, color: "#FFFFFF48",
         gradient_color: "#FFFFFF0C"}
      - &beam {name: LeftBeam, type: Sprite2D, texture: mog/art/beam.svg, position: [40, 620], offset: [0, -310],
               blend_mode: add}
      - {<<: *beam, name: RightBeam, x: 500}
      - {name: Aura, type: Sprite2D, texture: mog/art/glow.svg, position: [270, 228], size: [230, 270], blend_mode: add}
  - name: Bubble
    type: ColorRect
    position: [270, 352]
    centered: true
    size: [400, 58]
    corner_radius: 20
    color: "#F6F2FF"
    alpha: 0
    children:
      - {name: Tail, type: Polygon2D, y: -28, polygon: [[-12, 0], [0, -15], [12, 0]], color: "#F6F2FF"}
      - &text {name: Round, type: Label, y: -15, centered: true, size: [376, 0], shrink_to_fit: true, font_size: 14,
               color: "#C2106F", horizontal_alignment: center, vertical_alignment: center}
      - {<<: *text, name: Taunt, y: 9, font_size: 21, color: "#1A0B2E"}
  - name: Speaking
    type: AnimationPlayer
    animations:
      speak:
        tracks:
          Bubble:alpha: [[0.9, 0], [1, 1], [2.9, 1], [3.2, 0]]
          Bubble:scale: [[0.9, [0.6, 0.6]], [1.15, [1, 1], back_out]]
  - name: Sweeping
    type: AnimationPlayer
    autoplay: sweep
    animations:
      sweep:
        loop: true
        tracks:
          Lights/LeftBeam:rotation_degrees: [[0, 4], [1.78, 30, sine_in_out], [3.56, 4, sine_in_out]]
          Lights/RightBeam:rotation_degrees: [[0, -30], [1.78, -4, sine_in_out], [3.56, -30, sine_in_out]]
