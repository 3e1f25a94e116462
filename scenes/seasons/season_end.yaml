name: SeasonEnd
script: seasons/screens/season_end.py
children:
  - {name: Scenery, scene: seasons/scenery/clouds_s2}
  - {name: Music, type: MusicPlayer, song: seasons/music/title.yaml, autoplay: true}
  - {name: Heading, scene: seasons/parts/text, y: 80, text: SEASON 1 COMPLETE, font_size: 64, outline_size: 7,
     color: "#FFE04A"}
  - {name: Line, scene: seasons/parts/text, y: 146, text: Night is falling. Not everything that stood still will stay still.}
  - name: Tally
    type: Node2D
    position: [320, 296]
    children:
      - {name: Panel, scene: seasons/parts/panel, position: [0, 0], size: [290, 196]}
      - {name: Names, type: Label, position: [-122, -68], font_size: 22, color: "#C9C0F0",
         text: "Player\nScore\nLevels won\nChests\nDance credits"}
      - {name: Figures, type: Label, position: [122, -68], font_size: 22, horizontal_alignment: right}
  - {name: Scores, scene: seasons/parts/scoreboard, position: [640, 296]}
  - {name: Continue, scene: seasons/parts/button, y: 460, size: [300, 54], text: ON TO SEASON 2, autofocus: true,
     connect: {pressed: "..:on_continue"}}
