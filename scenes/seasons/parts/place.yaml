# What levels and rooms start from.
name: Place
script: seasons/world/place.py
children:
  - {name: Music, type: MusicPlayer}
  - name: Walls
    type: StaticBody2D
    children:
      - {name: Left, type: CollisionShape2D, shape: {polygon: [[-99, -4000], [0, -4000], [0, 999], [-99, 999]]}}
      - {name: Right, type: CollisionShape2D, shape: {polygon: [[99, -4000], [0, -4000], [0, 999], [99, 999]]}}
      - {name: Ceiling, type: CollisionShape2D, shape: {polygon: [[0, -99], [0, 0], [99999, 0], [99999, -99]]}}
