name: Main
script: main.py
children:
  - name: Star
    type: Area2D
    position: [600, 300]
    collision_layer: [stars]
    collision_mask: []
    children:
      - {name: Shape, type: CollisionShape2D, shape: {circle: 22}}
      - {name: Picture, type: Sprite2D, texture: star.svg}
  - name: Player
    scene: player.yaml
    position: [200, 300]
    connect:
      area_entered: ..:on_star_caught
  - {name: Score, type: Label, position: [24, 16], font_size: 32, text: "Stars: 0"}
  - {name: Chime, type: SoundPlayer, sound: chime.yaml}
