# Minigolf. Its idea is being the ball: over hills, off bumpers, through the windmill and down the hole.
name: Minigolf
scene: seasons/parts/level
title: Minigolf
number: 4
snack: lolly
time_limit: 300
tileset: seasons/minigolf/tiles.svg
overrides:
  Music: {song: seasons/music/minigolf.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/minigolf}

  # Hills, with a ball rolling in the dip, and a bunker.
  - name: Tee
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ....................o.........................
      ..................o...o....o..o...............
      ..........o..o............/####\.....o.o.o....
      ........./####\........../######\.............
      ......../######\......../########\............
      ####################################SSSSSS####
      ##############################################
    route: [12, 16, 28, 35, 41, 45]
    children:
      - {name: Pin, scene: seasons/things/decor, column: 5, sprite: seasons/minigolf/pin.svg}
      - {name: Ball, scene: seasons/things/hazard, item: golf_ball, column: 16.5, motion: bob, reach: [6, 0],
         period: 3.4}
      - {name: Castle, scene: seasons/things/decor, column: 28.5, sprite: seasons/minigolf/castle.svg}
      - {name: Putter, scene: seasons/things/hazard, item: putter, column: 43, motion: bob, reach: [0, -3],
         period: 2.6}

  # One bumper, with nothing to fall into.
  - name: Practice
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ..............................
      ..............................
      ...........o..................
      ...............o.o............
      .........o....................
      .............######\..........
      .........o...#######\.........
      .............########\........
      .............#########\.......
      .............##########\......
      .............###########\.....
      ##############################
      ##############################
    route: [3, Bumper, 15, 28]
    children:
      - {name: Hint, scene: seasons/things/decor, column: 6, lift: 4.4, text: "Be the ball."}
      - {name: Bumper, scene: seasons/things/spring, column: 9}

  # Bounce from island to island, without stopping.
  - name: Bumpers
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ........................o.........................
      .................o.......................o........
      ..........o.........o.............................
      .............o....................................
      ...........................#####...o..............
      ...........................#####............######
      ...........................#####............######
      ...........................#####............######
      ....................##.....#####............######
      ########.....##.....##.....#####......##....######
      ########~~~~~##~~~~~##~~~~~#####~~~~~~##~~~~######
    route: [2, Bumper, SecondBumper, ThirdBumper, 29, FourthBumper, 46]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 1}
      - {name: Bumper, scene: seasons/things/spring, column: 6}
      - {name: SecondBumper, scene: seasons/things/spring, column: 13.5}
      - {name: ThirdBumper, scene: seasons/things/spring, column: 20.5}
      - {name: Halfway, scene: seasons/things/checkpoint, column: 28}
      - {name: Coffee, scene: seasons/things/item, item: coffee, column: 30}
      - {name: FourthBumper, scene: seasons/things/spring, column: 38.5}
      - {name: Duck, scene: seasons/things/hazard, item: duck, column: 33, floor: 0, lift: 0.5, motion: patrol,
         reach: [3, 0], period: 4}

  # Ride a sail over the wall.
  - name: Windmill
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35
    grid: |
      ...............o....................
      ..........................o..o..o...
      ...........o.......o................
      ......................##############
      ......................##############
      ......................##############
      ......................##############
      ......................##############
      ####..................##############
      ####..................##############
      ########..............##############
      ########..............##############
      ########..............##############
      ########~~~~~~~~~~~~~~##############
    route: [6, Sail, 24, 34]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 5}
      - {name: Mill, scene: seasons/things/decor, column: 15, floor: 0, lift: 0.5,
         sprite: seasons/minigolf/windmill.svg}
      - {name: Sails, scene: seasons/things/decor, column: 15, floor: 0, lift: 7, sprite: seasons/minigolf/sails.svg,
         spin: 0.125}
      - {name: Sail, scene: seasons/things/platform, column: 15, lift: 7, motion: orbit, reach: [4.2, 4.2], period: 8}
      - {name: SecondSail, scene: seasons/things/platform, column: 15, lift: 7, motion: orbit, reach: [4.2, 4.2],
         period: 8, phase: 0.25}
      - {name: ThirdSail, scene: seasons/things/platform, column: 15, lift: 7, motion: orbit, reach: [4.2, 4.2],
         period: 8, phase: 0.5}
      - {name: FourthSail, scene: seasons/things/platform, column: 15, lift: 7, motion: orbit, reach: [4.2, 4.2],
         period: 8, phase: 0.75}

  # You are the ball: down the hole, back along the pipe, and out underneath.
  - name: Hole
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35
    grid: |
      ...............................RRR......
      ...............................RRR......
      ...............................RRR......
      ...............................RRR......
      ...............................RRR......
      ...............................RRR......
      ........o...o...o...o..........RRR......
      ############################...RRR......
      ##...........................o.RRR......
      ##.............................RRR......
      ##..........o...o...o...o......RRR......
      ##.............................RRR......
      ##..o..###########################......
      ##......................................
      ##......................................
      ##............o...o...o...o...o.........
      #################SSSSSSSS###############
      ########################################
    route: [[4, 2], [25, 3], [29, 2], [25, 2], [8, 2], 5.4, 14, 38]
    detour: [[4, 2], [25, 3], [29, 2], [25, 2], [8, 2], 5.4, Chute, 14, 38]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 3, floor: 2}
      - {name: Pin, scene: seasons/things/decor, column: 26, floor: 3, sprite: seasons/minigolf/pin.svg}
      - {name: Ball, scene: seasons/things/hazard, item: golf_ball, column: 10, floor: 3, motion: bob, reach: [10, 0],
         period: 4.4}
      - {name: InThePipe, scene: seasons/things/checkpoint, column: 28, floor: 2, size: [5, 3]}
      - {name: PipeBall, scene: seasons/things/hazard, item: golf_ball, column: 11, floor: 2, motion: bob,
         reach: [11, 0], period: 5}
      - {name: Banana, scene: seasons/things/item, item: banana, column: 8, floor: 2}
      - {name: Chute, scene: seasons/things/portal, column: 2.6, room: seasons/rooms/ball_return,
         sprite: seasons/minigolf/portal.svg, exit_side: right, size: [1, 1.5]}
      - {name: Duck, scene: seasons/things/hazard, item: duck, column: 36, motion: hop, reach: [0, -3], period: 2.6}

  # Bumpers that go back as well as on. The hard way is to bounce left from the highest, to a chest.
  - name: Pinball
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ..................................................
      ..................................................
      ..........o.......................................
      ...................o..............................
      ....====...................o......................
      ..................................................
      ........................############..............
      ..................o.....############..............
      ..............................######.o............
      ...............==.............######..............
      ..................o...........##########..........
      ..............................##########..........
      ..........o...................##########.o........
      ..............................##########..........
      .....................##.......##############......
      .....................##.......##############......
      .....................##.......##############......
      .............##......##.......################....
      .............##......##.......################....
      .............##......##.......################....
      ########.....##......##.......####################
      ########~~~~~##~~~~~~##~~~~~~~####################
    route: [3, Bumper, SecondBumper, ThirdBumper, TopBumper, 26, 33, 38, 42, 44.5, 49]
    detour: [3, Bumper, SecondBumper, ThirdBumper, TopBumper, [6, 2], [4.6, 2], 2, Bumper, SecondBumper, ThirdBumper, TopBumper,
      26, 33, 38, 42, 44.5, 49]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Bumper, scene: seasons/things/spring, column: 6.5}
      - {name: SecondBumper, scene: seasons/things/spring, column: 13.5}
      - {name: ThirdBumper, scene: seasons/things/spring, column: 21.5}
      - {name: TopBumper, scene: seasons/things/spring, column: 15.5, strength: 1080}
      - {name: Chest, scene: seasons/things/chest, column: 5, floor: 2, holds: star}
      - {name: UpOnTheGreen, scene: seasons/things/checkpoint, column: 31}
      - {name: Duck, scene: seasons/things/hazard, item: duck, column: 47, motion: hop, reach: [0, -3], period: 2.6}

  # A gnome, a ramp, and one big bounce.
  - name: LastGreen
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ..........................o.....................
      ........................o...o...................
      ................................................
      ................................................
      ................................................
      ................................................
      ................................................
      ................../####..........o.o............
      ................./#####.........####\...........
      ................/######.........#####\..........
      #######################.........################
      #######################~~~~~~~~~################
    route: [3, 14, 19, Bumper, 33, 46]
    children:
      - {name: ByTheGnome, scene: seasons/things/checkpoint, column: 3}
      - {name: Gnome, scene: seasons/things/ambush, column: 9, sprite: seasons/minigolf/ambush.svg}
      - {name: Bumper, scene: seasons/things/spring, column: 22, strength: 1080}
      - {name: Castle, scene: seasons/things/decor, column: 33.5, sprite: seasons/minigolf/castle.svg}
      - {name: Pin, scene: seasons/things/decor, column: 40, sprite: seasons/minigolf/pin.svg}
      - {name: OnTheGreen, scene: seasons/things/checkpoint, column: 45}
      - {name: RunHint, scene: seasons/things/decor, column: 19, lift: 3, text: Take a run-up}

  # The champion putts from a castle. When he stops to mark his card, a bumper comes up.
  - name: Eighteenth
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ...........................
      ###########SSSSS###########
      ###########################
    route: [3, 10]
    children:
      - {name: RightCastle, scene: seasons/things/decor, column: 23.5, sprite: seasons/minigolf/castle.svg}
      - {name: LeftCastle, scene: seasons/things/decor, column: 2.5, sprite: seasons/minigolf/castle.svg}
      - {name: Right, scene: seasons/things/platform, column: 23.5, lift: 6, width: 5}
      - {name: Left, scene: seasons/things/platform, column: 2.5, lift: 6, width: 5}
      - {name: RightBumper, scene: seasons/things/spring, column: 18, strength: 1080}
      - {name: LeftBumper, scene: seasons/things/spring, column: 8, strength: 1080}
      - name: Boss
        scene: seasons/things/boss
        title: The champion
        sprite: seasons/minigolf/boss.svg
        last_words: A hole in one!
        children:
          - name: Putts
            script: seasons/boss/phase.py
            spot: [23.5, 0, 6]
            line: Quiet, please.
            props: [Right]
            openers: [Right, RightBumper]
            route: [RightBumper]
            stand: 9
            volleys:
              - {item: golf_ball, start: [26, 2], velocity: [-9, 0], count: 4, every: 1.3}
          - name: Chips
            script: seasons/boss/phase.py
            spot: [2.5, 0, 6]
            line: A little chip shot.
            props: [Left]
            openers: [Left, LeftBumper]
            route: [LeftBumper]
            stand: 17
            volleys:
              - {item: golf_ball, start: [0, 2], velocity: [6.5, 0], count: 3, every: 1.7, hop: [4, 1.4]}
              - {item: duck, start: [26, 2], velocity: [-10, 0], at: 3.9}
          - name: Drives
            script: seasons/boss/phase.py
            spot: [23.5, 0, 6]
            line: Fore!
            props: [Right]
            openers: [Right, RightBumper]
            route: [RightBumper]
            stand: 9
            volleys:
              - {item: golf_ball, start: [22, 7], velocity: [12, 0], count: 4, every: 1.4, at_player: true}
              - {item: putter, start: [-1, 2], velocity: [9, 0], at: 2}
