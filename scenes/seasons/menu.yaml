name: Menu
script: seasons/screens/menu.py
layer: 11
process_mode: always
children:
  - {name: Options, type: OptionsScreen, opens_itself: false, theme: seasons/theme.yaml}
  - {name: Muted, scene: seasons/parts/prompt, position: [950, 526], horizontal_alignment: right, font_size: 13,
     words: "Muted ({mute})", visible: false}
