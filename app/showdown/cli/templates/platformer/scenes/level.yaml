# What all levels share. Each scene in levels/ inherits from this one, and gives its own map.
script: level.py
children:
  - name: Map
    type: TiledMap
    file: maps/meadow.tmx
    objects:            # a class in Tiled, and the scene that takes its place
      Hero: hero.yaml
      Coin: coin.yaml
      Snail: snail.yaml
      Mushroom: mushroom.yaml
      Flag: flag.yaml
      Hint: hint.yaml
    overrides:
      Clouds: {autoscroll: [-3, 0]}
    connect:
      Things/Hero:died: ../RetryDelay:start
      Things/Hero/Reach:area_entered: ..:on_coin_reached
      # The () keeps the signal's argument, the hero, from being taken for the seconds to wait.
      Things/Flag:body_entered: ["..:on_flag_reached", "../CheerDelay:start()"]
  - {name: RetryDelay, type: Timer, wait_time: 0.6, one_shot: true, connect: {timeout: "..:retry"}}
  - {name: CheerDelay, type: Timer, wait_time: 1.6, one_shot: true, connect: {timeout: "..:move_on"}}
  - name: Hud
    type: CanvasLayer
    children:
      - {name: Coin, type: Sprite2D, texture: art/coin.aseprite, position: [11, 11]}
      - {name: Coins, type: Label, position: [20, 6], outline_size: 1, outline_color: "#3B2440"}
      - name: Title
        type: Label
        anchors_preset: top_right
        anchor_margin: [6, 5]
        outline_size: 1
        outline_color: "#3B2440"
      - name: Options
        scene: options.yaml
        children:
          - {name: Leave, scene: button.yaml, text: Leave level, connect: {pressed: ["..:hide", "../../..:leave"]}}
