scene: level.yaml
next_scene: ending
overrides:
  Map: {file: maps/moonrise.tmx}
  Hud/Title: {text: 3. Moonrise Ponds}
children:
  - {name: Fireflies, scene: fireflies.yaml, position: [768, 160], emission_size: [1536, 110], amount: 4}
