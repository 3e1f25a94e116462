# The burst that the other effects start from.
name: Sparks
type: Particles2D
position: [270, 480]
texture: mog/art/spark.svg
blend_mode: add
amount: 16
lifetime: 0.6
speed: [160, 420]
damping: 4
gravity: [0, 160]
size: [14, 28]
end_scale: 0.3
spin_degrees: [-240, 240]
colors: ["#FFD700", "#FFF0A0", "#FFB000"]
