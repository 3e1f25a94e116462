type: Particles2D
texture: art/sparkle.png
hframes: 4
size: [7, 7]
amount: 5
lifetime: 0.4
speed: [30, 70]
damping: 4
fade_out: 0
colors: ["#FFF3A8", white]
