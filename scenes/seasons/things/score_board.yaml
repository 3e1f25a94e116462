name: ScoreBoard
script: seasons/things/score_board.py
z_index: 1
children:
  - {name: Look, type: Sprite2D, y: -95, texture: seasons/soccer/scoreboard.svg}
  - &figure {name: Us, type: Label, position: [-39, -115], text: "0", font_size: 32, color: "#FFE04A",
     horizontal_alignment: center, vertical_alignment: center}
  - {<<: *figure, name: Them, x: 39}
