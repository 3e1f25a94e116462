# A lava cave behind the stand in Soccer. Its chest holds the only Tailored Clothes.
name: Mushroom
scene: seasons/parts/room
title: Mushroom house
snack: gummy
tileset: seasons/mushroom/tiles.svg
overrides:
  Music: {song: seasons/music/mushroom.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/mushroom}

  # Bounce over the lava to the house. The chest is on its porch.
  - name: Grotto
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40
    grid: |
      RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
      ####..................................####
      ####..................................####
      ####......................................
      ..........................................
      ..........................................
      .................o........o...............
      ..........o..........o....................
      ..........................................
      ....................####..................
      ....................####..................
      ....................####....##############
      ########............####....##############
      ########.....##.....####....##############
      ########~~~~~##~~~~~####~~~~##############
    route: [6, Bumper, 22, 30, 35.5, 40]
    children:
      - {name: Bumper, scene: seasons/things/spring, column: 13.5}
      - {name: Ember, scene: seasons/things/hazard, item: ember, column: 10, floor: 0, lift: -1, motion: bob,
         reach: [0, -4], period: 3.4}
      - {name: SecondEmber, scene: seasons/things/hazard, item: ember, column: 25.5, floor: 0, lift: -1, motion: bob,
         reach: [0, -9], period: 3}
      - {name: House, scene: seasons/things/decor, column: 33, sprite: seasons/mushroom/house.svg}
      - {name: Chest, scene: seasons/things/chest, column: 35.5, holds: tailored_clothes}
      - {name: Door, scene: seasons/things/exit, column: 40}
