# A pond that finds its own banks, and trees that are tiles. The arrows walk the fox behind them.
name: Pond
type: Node2D
children:
  - {name: Grass, type: ColorRect, size: [160, 88], color: "#8CC665"}
  - name: Water
    type: TileMap
    tile_size: [8, 8]
    texture: examples/files/pond.png
    hframes: 16
    position: [8, 16]
    tiles:
      "~": {autotile: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    grid: |
      .~~~~...
      ~~~~~~..
      ~~~~~~~~
      .~~~~..~
      ..~....~
      ..~..~..
  - name: Wood
    type: TileMap
    tile_size: [8, 8]
    position: [88, 24]
    y_sort_enabled: true
    numbered_tiles:
      0: {texture: "examples/files/props.json#tree", collision: none, y_sort_origin: 3}
    number_grid: |
      .  0  .  .  0h .  0  .
      .  .  0h .  .  0  .  .
      0  .  .  .  .  .  .  0h
      .  .  .  0  .  .  0h .
      .  0h .  .  .  .  .  .
      .  .  .  .  0h .  .  0
    children:
      - {name: Fox, script: examples/walker.py, speed: 40, texture: examples/files/fox.aseprite, offset: [0, -4], position: [24, 26]}
