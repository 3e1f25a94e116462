name: Fire
type: AnimatedSprite2D
texture: art/fire.svg
hframes: 4
offset: [0, -13]
autoplay: burn
animations:
  burn: {frames: [0, 1, 2, 3], fps: 9}
children:
  - name: Cinders
    type: Particles2D
    position: [0, -18]
    emitting: true
    amount: 1
    interval: 0.25
    spread_degrees: 25
    speed: [15, 35]
    size: [2, 3.5]
    colors: ["#FFD45E", "#FF8A3C"]
