# A TileMap with solid ground, slopes and one-way planks, and a CharacterBody2D. The arrows run and Space jumps.
name: Hills
type: Node2D
children:
  - name: Ground
    type: TileMap
    position: [0, 104]
    texture: examples/files/tiles.png
    texture_filter: nearest
    hframes: 8
    sheet_margin: 1
    sheet_spacing: 2
    tiles:
      "#": {frame: 1, top_frame: 0}
      "=": {frame: 2, collision: one_way}
      "/": {frame: 3, collision: slope_up}
      "~": {frames: [4, 5], fps: 2, collision: none}
    grid: |
      #..................#
      #....===...........#
      #..................#
      #..===........./####
      #............./#####
      #######~~~##########
      ####################
      ####################
  - name: Slime
    script: examples/jumper.py
    position: [70, 240]
    jump_speed: 420
    children:
      - {name: Shape, type: CollisionShape2D, shape: {capsule: [12, 26]}}
      - {name: Look, type: Sprite2D, texture: examples/slime.svg, scale: [0.5, 0.5]}
