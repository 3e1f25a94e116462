# The dance lesson, behind the stage door in Tanzstunde.
name: Backstage
scene: seasons/parts/room
title: Backstage
snack: macaron
tileset: seasons/backstage/tiles.svg
overrides:
  Music: {song: seasons/music/backstage.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/backstage}

  # The lesson starts on the pink mark.
  - name: Wings
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ......o..............o.....
      .....o..############.......
      ###########################
      ###########################
    route: [5, 12, 18, 24.5]
    children:
      - {name: Costumes, scene: seasons/things/decor, column: 3, sprite: seasons/backstage/costumes.svg}
      - {name: Floor, scene: seasons/things/dance_floor, column: 12}
      - {name: Hint, scene: seasons/things/decor, column: 13, lift: 4, text: Stand on the mark to learn the dance}
      - {name: Door, scene: seasons/things/exit, column: 24.5}
