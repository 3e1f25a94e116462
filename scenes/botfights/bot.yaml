name: Bot
scene: botfights/parts/list
script: botfights/screens/bot_page.py
overrides:
  Scroll: {y: 262, size: [880, 242]}
children:
  - {name: Plinth, type: ColorRect, position: [50, 76], size: [170, 170], color: "#3B3163"}
  - {name: Fighter, scene: botfights/parts/fighter, position: [131, 180], scale: [3, 3]}
  - {name: Facts, type: Label, position: [238, 96], size: [230, 130], font_size: 22, shrink_to_fit: true}
  - {name: Chart, type: Sprite2D, position: [530, 104], centered: false, scale: [2, 2], texture_filter: nearest}
  - {name: ChartTitle, type: Label, position: [530, 78], text: RATING HISTORY, color: "#9C92C0"}
  - {name: High, type: Label, position: [522, 102], horizontal_alignment: right, font_size: 14}
  - {name: Low, type: Label, position: [522, 200], horizontal_alignment: right, font_size: 14}
