type: Particles2D
position: [160, 110]
emission_size: [320, 80]
emitting: true
preprocess: true
amount: 1
interval: 0.18
lifetime: 4
speed: [1, 5]
sway: 4
size: [1.5, 2]
fade_in: 0.3
colors: ["#FFF3A8", "#A9E35F"]
