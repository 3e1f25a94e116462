script: examples/world/torch.py
radius: 170
color: "#FFB060"
shadow_enabled: true
children:
  - name: Flame
    type: Particles2D
    z_index: 1024  # Which is not darkened.
    blend_mode: add
    emitting: true
    preprocess: true
    amount: 1
    interval: 0.04
    lifetime: 0.5
    emission_shape: circle
    emission_size: [6, 6]
    spread_degrees: 12
    speed: [15, 35]
    size: [7, 10]
    softness: 0.4
    scale_curve: [0.7, 1, 0.2]
    color_ramp: ["#FFF3B0", "#FF9030", "#C02010"]
