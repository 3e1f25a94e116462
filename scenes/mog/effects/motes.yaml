name: Motes
type: Particles2D
position: [270, 600]
emission_size: [520, 700]
blend_mode: add
emitting: true
preprocess: true
amount: 1
interval: 0.4    # 15 at a time
lifetime: 6
spread_degrees: 25
speed: [10, 26]
sway: 16
sway_period: 3.5
size: [4, 8]
softness: 0.9
fade_in: 0.2
fade_out: 0.3
colors: ["#FFD70090", "#00BFFF90", "#B266FFB0", "#FF149390"]
