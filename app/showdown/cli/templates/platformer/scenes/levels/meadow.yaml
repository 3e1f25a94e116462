scene: level.yaml
next_scene: levels/orchard
overrides:
  Map: {file: maps/meadow.tmx}
  Hud/Title: {text: 1. Morning Meadow}
