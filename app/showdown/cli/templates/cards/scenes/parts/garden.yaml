type: Sprite2D
texture: art/garden.svg
centered: false
children:
  - name: Fireflies
    type: Particles2D
    position: [480, 230]
    emission_size: [960, 220]
    emitting: true
    preprocess: true
    amount: 1
    interval: 0.25
    lifetime: 5
    speed: [4, 14]
    sway: 10
    size: [5, 10]
    softness: 0.6
    fade_in: 0.3
    colors: ["#FFF2A0", "#D9FFA8"]
