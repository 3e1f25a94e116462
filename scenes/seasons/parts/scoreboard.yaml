name: Scoreboard
script: seasons/screens/scoreboard.py
position: [480, 270]
children:
  - {name: Panel, scene: seasons/parts/panel, position: [0, 0], size: [290, 196]}
  - {name: Heading, type: Label, position: [0, -86], text: BEST SCORES, font_size: 24, color: "#FFE04A",
     horizontal_alignment: center}
  - {name: Names, type: Label, position: [-122, -48], size: [160, 130], font_size: 21, shrink_to_fit: true}
  - {name: Scores, type: Label, position: [122, -48], font_size: 21, horizontal_alignment: right}
