name: Select
script: seasons/screens/select.py
children:
  - {name: Scenery, scene: seasons/scenery/clouds_s2}
  - {name: Music, type: MusicPlayer, song: seasons/music/title.yaml, autoplay: true}
  - {name: Heading, scene: seasons/parts/text, y: 56, text: PLAY ONE AGAIN, font_size: 44, color: "#FFE04A"}
  - name: Cards
    type: Node2D
    children:
      - {name: Lunch, scene: seasons/parts/card, overrides: {Title: {text: Lidl Lunch}, Picture: {texture: seasons/lunch/far.svg}}}
      - {name: Soccer, scene: seasons/parts/card, overrides: {Title: {text: Soccer}, Picture: {texture: seasons/soccer/far.svg}}}
      - {name: Tanzstunde, scene: seasons/parts/card, overrides: {Title: {text: Tanzstunde}, Picture: {texture: seasons/tanzstunde/far.svg}}}
      - {name: Minigolf, scene: seasons/parts/card, overrides: {Title: {text: Minigolf}, Picture: {texture: seasons/minigolf/far.svg}}}
      - {name: Clouds, scene: seasons/parts/card, overrides: {Title: {text: Clouds}, Picture: {texture: seasons/clouds/far.svg}}}
      - {name: LunchS2, scene: seasons/parts/card, overrides: {Title: {text: Lidl Lunch}, Picture: {texture: seasons/lunch/far_s2.svg}}}
      - {name: SoccerS2, scene: seasons/parts/card, overrides: {Title: {text: Soccer}, Picture: {texture: seasons/soccer/far_s2.svg}}}
      - {name: TanzstundeS2, scene: seasons/parts/card, overrides: {Title: {text: Tanzstunde}, Picture: {texture: seasons/tanzstunde/far_s2.svg}}}
      - {name: MinigolfS2, scene: seasons/parts/card, overrides: {Title: {text: Minigolf}, Picture: {texture: seasons/minigolf/far_s2.svg}}}
      - {name: CloudsS2, scene: seasons/parts/card, overrides: {Title: {text: Clouds}, Picture: {texture: seasons/clouds/far_s2.svg}}}
  - {name: Back, scene: seasons/parts/button, y: 490, text: BACK, focus_color: "#FF3FA4",
     connect: {pressed: "/root/Campaign:quit_to_title"}}
