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
  - {name: Own, scene: seasons/parts/button, y: 412, size: [380, 50], text: or type your own, fill_color: white,
     gradient_color: "#D9D2F0", connect: {pressed: "..:choose"}}
