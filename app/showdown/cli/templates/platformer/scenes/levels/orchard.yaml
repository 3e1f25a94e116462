scene: level.yaml
next_scene: levels/moonrise
overrides:
  Map: {file: maps/orchard.tmx}
  Hud/Title: {text: 2. Sunset Orchard}
