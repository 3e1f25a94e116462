name: Ending
script: ending.py
children:
  - {name: Map, type: TiledMap, file: maps/home.tmx, position: [0, -60]}
  - &radish {name: Hero, type: AnimatedSprite2D, texture: art/hero.aseprite, autoplay: cheer, position: [128, 136]}
  - {<<: *radish, name: Mother, texture: art/mother.aseprite, position: [160, 136], flip_h: true, speed_scale: 0.8}
  - {<<: *radish, name: Brother, texture: art/brother.aseprite, position: [184, 136], flip_h: true, speed_scale: 1.3}
  - {name: Fireflies, scene: fireflies.yaml}
  - name: Heading
    type: Label
    text: Home at last!
    position: [160, 24]
    horizontal_alignment: center
    outline_size: 1
    outline_color: "#141538"
    font_size: 20
    color: "#FFD447"
  - name: BestCoins
    script: best_coins.py
    message: Your best runs brought home {coins} coins.
    position: [160, 52]
    horizontal_alignment: center
    outline_size: 1
    outline_color: "#141538"
  - {name: Done, scene: button.yaml, text: The end, position: [124, 74], autofocus: true,
     connect: {pressed: "..:leave"}}
