# A lava cave under Lidl Lunch.
name: Cola
scene: seasons/parts/room
title: River of cola
snack: gummy
tileset: seasons/cola/tiles.svg
overrides:
  Music: {song: seasons/music/cola.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/cola}

  # Ice cubes bob downstream to the chest.
  - name: River
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
      ################################################
      ............###............####.................
      ............###............####.................
      ...........................####.................
      ................................................
      ................................................
      ................................................
      ................................................
      .........o....o..........o.....o................
      ....................o...........................
      ................................................
      ######.............###..............############
      ######.............###..............############
      ######~~~~~~~~~~~~~###~~~~~~~~~~~~~~############
    route: [4, Cube, SecondCube, 20, ThirdCube, 37, 40, 45]
    children:
      - {name: Cube, scene: seasons/things/platform, column: 9, lift: 2, width: 2, height: 1, motion: bob,
         reach: [0, -0.6], period: 2.4}
      - {name: SecondCube, scene: seasons/things/platform, column: 13, lift: 2, width: 2, height: 1, motion: bob,
         reach: [2.5, 0], period: 3.6}
      - {name: ThirdCube, scene: seasons/things/platform, column: 25, lift: 2, width: 2, height: 1, motion: bob,
         reach: [7, 0], period: 6}
      - {name: Ember, scene: seasons/things/hazard, item: ember, column: 17.4, floor: 0, lift: -1, motion: bob,
         reach: [0, -6], period: 3}
      - {name: Bottle, scene: seasons/things/decor, column: 1, sprite: seasons/cola/bottle.svg}
      - {name: Chest, scene: seasons/things/chest, column: 40, holds: coffee}
      - {name: Door, scene: seasons/things/exit, column: 45}
