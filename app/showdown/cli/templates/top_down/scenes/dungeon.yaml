name: Dungeon
script: dungeon.py
y_sort_enabled: true
occlusion_enabled: true
tile_size: [48, 48]
texture: art/walls.svg
hframes: 4
vframes: 4
tiles:
  "#": {autotile: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  I: {occludes: false}    # A pillar's scene casts a round shadow, in place of the cell's square one.
  T: {occludes: false}
  # These lie flat, so they are sorted far behind whatever walks over them. Monsters come out of the drains.
  o: {texture: art/drain.svg, collision: none, y_sort_origin: -2000}
  x: {texture: art/bones.svg, collision: none, y_sort_origin: -2000}
  ",": {texture: art/moss.svg, collision: none, y_sort_origin: -2000}
props:
  I: props/pillar.yaml
  T: props/torch.yaml
connect:
  changed: .:survey
grid: |
  ###################################
  ###################################
  ##,o......##,....o....,##......o,##
  ##........##...........##..x.....##
  ##...T.......I.......I.......T...##
  ##..........................,....##
  ##.x......##.....T..x..##........##
  ##,.......##,..........##.......,##
  ####...######.........######...####
  ##,........,.I.......I...........##
  ##......x.................,......##
  ##o..I...T...............T...I..o##
  ##...............................##
  ##......,....I.......I,...x.....,##
  ####...######.........######...####
  ##,.......##..x........##,.......##
  ##.....,..##.....T....,##......x.##
  ##...............................##
  ##...T.......I.......I.......T...##
  ##.....x..##...........##........##
  ##,o......##,....o.....##......o,##
  ###################################
  ###################################
children:
  - name: Floor
    type: Polygon2D
    z_index: -1
    texture: art/floor.svg
    polygon: [[96, 96], [1584, 96], [1584, 1008], [96, 1008]]
  - {name: Rug, type: Sprite2D, texture: art/rug.svg, position: [840, 552], z_index: -1}
