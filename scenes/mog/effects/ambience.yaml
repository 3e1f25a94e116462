name: Ambience
type: Node2D
children:
  - {name: FloorGlow, type: ColorRect, position: [-20, 630], size: [580, 110], blend_mode: add,
     color: "#6C63FF90", gradient_color: "#6C63FF00"}
  - {name: Motes, scene: mog/effects/motes.yaml}
  - name: Animation
    type: AnimationPlayer
    autoplay: pulse
    animations:
      pulse: {loop: true, tracks: {"FloorGlow:alpha": [[0, 0.2], [1.2, 0.6, sine_in_out], [2.4, 0.2, sine_in_out]]}}
