name: Onlooker
type: AnimatedSprite2D
texture: art/slime.svg
hframes: 4
offset: [0, -14]
flip_h: true
autoplay: fidget
animations:
  fidget: {frames: [0, 1, 2, 3], fps: 6}
