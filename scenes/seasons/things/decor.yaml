name: Decor
script: seasons/things/decor.py
z_index: 1
children:
  - {name: Look, type: Sprite2D}
  - {name: Text, scene: seasons/parts/prompt, position: [0, 0], font_size: 19, words: "", z_index: 1100}
