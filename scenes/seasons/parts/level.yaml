name: Level
scene: seasons/parts/place
script: seasons/world/level.py
extra_layers: [drive, counter]
connect: {ready: "Play:begin"}
children:
  - {name: Play, scene: seasons/play}
