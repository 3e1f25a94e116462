name: Hud
script: seasons/screens/hud.py
groups: [hud]
children:
  - {name: Energy, type: ProgressBar, position: [34, 17], size: [170, 20], corner_radius: 10, color: "#2B1B3DB0",
     border_width: 2.5, border_color: "#2B1B3D", value: 100, max_value: 100}
  - {name: Heart, type: Sprite2D, position: [32, 27], texture: seasons/common/heart.svg}
  - name: Speed
    type: Node2D
    position: [222, 27]
    children:
      - &bolt {name: One, type: Sprite2D, texture: seasons/common/bolt.svg}
      - {<<: *bolt, name: Two, x: 17}
      - {<<: *bolt, name: Three, x: 34}
  - name: Equipment
    type: Node2D
    position: [32, 60]
    scale: [0.9, 0.9]
    children:
      - {name: knight, type: Sprite2D, size: [32, 32], texture: seasons/items/knight.svg}
      - {name: soccer_shoes, type: Sprite2D, size: [33, 25.5], texture: seasons/items/soccer_shoes.svg}
      - {name: dance_shoes, type: Sprite2D, size: [33, 25.5], texture: seasons/items/dance_shoes.svg}
      - {name: tailored_clothes, type: Sprite2D, size: [32, 32], texture: seasons/items/tailored_clothes.svg}
  - &text {name: Time, scene: seasons/parts/text, position: [480, 28], text: "", font_size: 30,
           preload_text: "0123456789:"}
  - {<<: *text, name: Score, position: [818, 28], horizontal_alignment: left, color: "#FFE04A"}
  - {<<: *text, name: Credits, position: [944, 60], horizontal_alignment: right, font_size: 16, color: "#FF9BD0"}
  - {name: Place, scene: seasons/parts/text, position: [800, 29], horizontal_alignment: right, font_size: 16, text: ""}
  - {name: Banner, scene: seasons/parts/text, position: [480, 120], text: "", font_size: 36, outline_size: 5,
     color: "#FFE04A", preload_text: "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!+:,"}
  - {name: Demo, scene: seasons/parts/text, position: [480, 512], text: "DEMO: PRESS ANY KEY", visible: false}
  - {name: Results, scene: seasons/parts/results}
