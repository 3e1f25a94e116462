# The dance recall, above the ceiling of Clouds.
name: Upperworld
scene: seasons/parts/room
title: The Upperworld
snack: candyfloss
tileset: seasons/upperworld/tiles.svg
overrides:
  Music: {song: seasons/music/upperworld.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/upperworld}

  # The recall starts on the pink mark.
  - name: Terrace
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ......................o....
      ....o./#############\......
      ###########################
      ###########################
    route: [5, 12, 18, 24.5]
    children:
      - {name: Harp, scene: seasons/things/decor, column: 2, sprite: seasons/upperworld/harp.svg}
      - {name: Floor, scene: seasons/things/dance_floor, column: 12, mode: recall}
      - {name: Hint, scene: seasons/things/decor, column: 13, lift: 4, text: Dance what you learned backstage}
      - {name: Door, scene: seasons/things/exit, column: 24.5}
