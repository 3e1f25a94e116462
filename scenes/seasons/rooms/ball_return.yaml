# Under the hole in Minigolf.
name: BallReturn
scene: seasons/parts/room
title: The ball return
snack: lolly
tileset: seasons/ball_return/tiles.svg
overrides:
  Music: {song: seasons/music/ball_return.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/ball_return}

  # Every lost ball ends up here. Climb the belts, against the flow.
  - name: Sorter
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30
    grid: |
      .................o.o.o..........
      ..........................######
      ................................
      ...............o.o.o............
      ................................
      ................................
      ..........o.o.o.................
      ................................
      ................................
      ................................
      ################################
      ################################
    route: [4, Belt, SecondBelt, ThirdBelt, [27, 2], [30, 2]]
    children:
      - {name: Machine, scene: seasons/things/decor, column: 27, sprite: seasons/ball_return/machine.svg}
      - {name: Belt, scene: seasons/things/platform, column: 11, lift: 4, width: 9, height: 2, belt: -130}
      - {name: SecondBelt, scene: seasons/things/platform, column: 21, lift: 7, width: 7, belt: -130}
      - {name: ThirdBelt, scene: seasons/things/platform, column: 20, lift: 10, width: 7, belt: -130}
      - {name: Ball, scene: seasons/things/hazard, item: golf_ball, column: 8, floor: 0, lift: 4, motion: patrol,
         reach: [6, 0], period: 4}
      - {name: SecondBall, scene: seasons/things/hazard, item: golf_ball, column: 17, motion: hop, reach: [6, -1.5],
         period: 3}
      - {name: Chest, scene: seasons/things/chest, column: 27, floor: 2, holds: clock}
      - {name: Door, scene: seasons/things/exit, column: 30, floor: 2}
