name: Title
type: Node2D
children:
  - {name: Dark, type: CanvasModulate, color: "#4C4886"}
  - {name: Camera, type: Camera2D, position: [264, 140], zoom: [2, 2]}
  - name: Room
    scene: dungeon.yaml
    grid: |
      ###########
      .T.......T.
      ...........
      ..........,
      x..........
      ...........
    overrides:
      Floor: {polygon: [[0, 0], [528, 0], [528, 288], [0, 288]]}
      Rug: {remove: true}
    children:
      - name: Wick
        scene: hero.yaml
        position: [140, 226]
        speed: 0
        overrides:
          Camera: {enabled: false}
          Light: {radius: 230}
          Body: {scale: [2, 2]}
      - {name: Slime, scene: props/onlooker.yaml, position: [375, 232]}
      - {name: Slime2, scene: props/onlooker.yaml, position: [452, 262], speed_scale: 0.8}
      - {name: Slime3, scene: props/onlooker.yaml, position: [440, 178], speed_scale: 1.2}
      - {name: Slime4, scene: props/onlooker.yaml, position: [70, 250], flip_h: false, speed_scale: 0.9}
      - {name: Toadstool, scene: props/onlooker.yaml, texture: art/toadstool.svg, position: [420, 222]}
      - {name: Toadstool2, scene: props/onlooker.yaml, texture: art/toadstool.svg, position: [484, 208], speed_scale: 0.8}
      - {name: Skeleton, scene: props/onlooker.yaml, texture: art/skeleton.svg, position: [392, 188]}
      - {name: Skeleton2, scene: props/onlooker.yaml, texture: art/skeleton.svg, position: [462, 228], speed_scale: 1.3}
  - {name: Music, type: MusicPlayer, song: sound/title.yaml, autoplay: true, process_mode: always}
  - name: Hud
    type: CanvasLayer
    children:
      - {name: Name, scene: ui/text.yaml, text: Last Candle, position: [480, 120], font_size: 88, color: "#FFD45E", outline_size: 8}
      - {name: Goal, scene: ui/text.yaml, text: Stay alight until dawn., position: [480, 192], font_size: 24}
      - name: Menu
        script: menu.py
        position: [385, 262]
        connect:
          ready: .:show_best
        children:
          - name: Buttons
            type: VBoxContainer
            separation: 12
            children:
              - {name: Play, type: Button, text: Play, size: [190, 50], autofocus: true, connect: {pressed: "../..:go_to(night)"}}
              - {name: Options, type: Button, text: Options, size: [190, 50], connect: {pressed: "../../../Options:popup"}}
              - {name: Quit, type: Button, text: Quit, size: [190, 50], connect: {pressed: "../..:quit"}}
          - {name: Best, scene: ui/text.yaml, position: [95, 206], color: "#FFD45E"}
      - {name: Help, scene: ui/text.yaml, text: "Move with WASD, the arrows or a stick. Your flame does the fighting.", position: [480, 514], font_size: 16}
      - {name: Options, type: OptionsScreen}
