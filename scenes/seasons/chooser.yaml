name: Chooser
script: seasons/screens/chooser.py
suggestions: [PIP, BEAN, ZIGGY, MOMO, TURBO, NOODLE]
children:
  - {name: Scenery, scene: seasons/scenery/soccer}
  - {name: Music, type: MusicPlayer, song: seasons/music/title.yaml, autoplay: true}
  - {name: Panel, scene: seasons/parts/panel, size: [640, 420]}
  - {name: Heading, scene: seasons/parts/text, y: 112, text: "WHO IS PLAYING?", font_size: 44, color: "#FFE04A"}
  - name: Names
    type: Node2D
    children:
      - {name: First, scene: seasons/parts/button, position: [335, 190]}
      - {name: Second, scene: seasons/parts/button, position: [625, 190]}
      - {name: Third, scene: seasons/parts/button, position: [335, 258]}
      - {name: Fourth, scene: seasons/parts/button, position: [625, 258]}
      - {name: Fifth, scene: seasons/parts/button, position: [335, 326]}
      - {name: Sixth, scene: seasons/parts/button, position: [625, 326]}
  - {name: Own, type: LineEdit, position: [290, 387], size: [380, 50], alignment: center, max_length: 14,
     placeholder_text: or type your own, theme: seasons/theme.yaml, theme_type_variation: Large,
     connect: {text_submitted: "..:choose", text_changed: "/root/Sounds/Tick:play()"}}
