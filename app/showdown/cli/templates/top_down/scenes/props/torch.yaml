name: Torch
type: Sprite2D
texture: art/torch.svg
offset: [0, -4]
children:
  - {name: Fire, scene: props/fire.yaml, position: [0, -20], scale: [1.5, 1.5]}
  - {name: Light, type: PointLight2D, radius: 270, color: "#FF9C4A", shadow_enabled: true}
  - name: Flicker
    type: AnimationPlayer
    autoplay: flicker
    animations:
      flicker:
        loop: true
        tracks:
          Light:energy: [[0, 1.1], [0.2, 1.2], [0.35, 1.05], [0.6, 1.18], [0.9, 1.1]]
