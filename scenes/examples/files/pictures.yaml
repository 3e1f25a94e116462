# Each kind of picture file.
name: Pictures
type: Node2D
scale: [2, 2]
children:
  - {name: Aseprite, type: AnimatedSprite2D, texture: examples/files/fox.aseprite, autoplay: walk, position: [13, 12]}
  - {name: Export, type: AnimatedSprite2D, texture: examples/files/coin.json, autoplay: spin, position: [31, 12]}
  - {name: Packed, type: AnimatedSprite2D, texture: examples/files/props.json, autoplay: torch, position: [49, 12]}
  - {name: Named, type: Sprite2D, texture: "examples/files/props.json#tree", position: [67, 11]}
  - {name: Gif, type: AnimatedSprite2D, texture: examples/files/torch.gif, autoplay: default, position: [13, 31]}
  - name: Loose
    type: AnimatedSprite2D
    position: [31, 31]
    autoplay: ripple
    animations:
      ripple: {frames: [examples/files/wave_1.webp, examples/files/wave_2.webp], durations: [0.5, 0.25]}
  - {name: Spaced, type: Sprite2D, texture: examples/files/tiles.png, hframes: 8, sheet_margin: 1, sheet_spacing: 2, position: [49, 31]}
  - {name: Region, type: Sprite2D, texture: examples/files/tiles.png, region_rect: [61, 1, 8, 8], position: [67, 31]}
