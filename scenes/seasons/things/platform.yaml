name: Platform
script: seasons/things/platform.py
z_index: 4
children:
  - {name: Look, type: TileMap, tile_size: [36, 36], texture: seasons/lunch/tiles.svg, hframes: 8,
     tiles: {"=": {frame: 2, collision: none}, B: {frame: 5, collision: none}}}
  - name: Belt
    type: TileMap
    z_index: 1040    # Too dark to find by night, otherwise.
    tile_size: [36, 36]
    texture: seasons/common/belt.svg
    hframes: 6
    tiles:    # One for each step of its turning.
      a: {frame: 0, collision: none}
      b: {frame: 1, collision: none}
      c: {frame: 2, collision: none}
      d: {frame: 3, collision: none}
      e: {frame: 4, collision: none}
      f: {frame: 5, collision: none}
  - {name: Body, type: StaticBody2D, children: [{name: Shape, type: CollisionShape2D}]}
