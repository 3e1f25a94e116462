name: Title
script: title.py
first_level: levels/meadow
children:
  - name: Map
    type: TiledMap
    file: maps/title.tmx
    position: [0, -60]
    overrides:
      Clouds: {autoscroll: [-4, 0]}
  - {name: Radish, type: AnimatedSprite2D, texture: art/hero.aseprite, autoplay: idle, position: [64, 120]}
  - {name: Snail, type: AnimatedSprite2D, texture: art/snail.aseprite, autoplay: crawl,
     position: [272, 124], flip_h: true}
  - {name: Logo, type: Sprite2D, texture: interface/logo.png, position: [160, 42]}
  - name: Menu
    type: VBoxContainer
    position: [124, 82]
    separation: 3
    children:
      - {name: Play, scene: button.yaml, text: Play, autofocus: true, connect: {pressed: "../..:play"}}
      - {name: Options, scene: button.yaml, text: Options, connect: {pressed: "../../Options:popup"}}
      - {name: Quit, scene: button.yaml, text: Quit, connect: {pressed: "../..:quit"}}
  - name: BestCoins
    script: best_coins.py
    message: "Best: {coins} coins"
    anchors_preset: bottom_left
    anchor_margin: [6, 6]
    outline_size: 1
    outline_color: "#3B2440"
  - {name: Options, scene: options.yaml}
