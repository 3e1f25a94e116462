# Soccer. Its idea is the ball, which goes where it is kicked.
name: Soccer
scene: seasons/parts/level
title: Soccer
number: 2
snack: orange
time_limit: 300
tileset: seasons/soccer/tiles.svg
overrides:
  Music: {song: seasons/music/soccer.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/soccer}

  # A ball and an open goal, which counts for nothing yet.
  - name: WarmUp
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40
    grid: |
      ...............o.....o....................
      .............o...o.o...o..................
      ..........................................
      ......o.o.o...............................
      ##########################################
      ##########################################
    route: [10, 18, 24, 40]
    children:
      - {name: Flag, scene: seasons/things/decor, column: 1, sprite: seasons/soccer/flag.svg}
      - {name: Cone, scene: seasons/things/hazard, item: cone, column: 15}
      - {name: SecondCone, scene: seasons/things/hazard, item: cone, column: 21}
      - {name: Ball, scene: seasons/things/football, column: 26}
      - {name: Goal, scene: seasons/things/goal, column: 36}
      - {name: Board, scene: seasons/things/score_board, column: 31}

  # Only the ball rings the bell, and only the bell opens the gate.
  - name: Turnstile
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30
    grid: |
      ................................
      ................................
      ................................
      ................................
      .....o.o...................o.o..
      ################################
      ################################
    route: [4, Bell, 30]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Ball, scene: seasons/things/football, column: 11, returns_after: 3}
      - {name: Bell, scene: seasons/things/bell, column: 18}
      - {name: Hint, scene: seasons/things/decor, column: 14, lift: 5.4, text: "Ring the bell with the ball."}
      - {name: Gate, scene: seasons/things/platform, column: 24, lift: 24, width: 1, height: 22}

  # The only way over the stand is to double back up its tiers. The shoes are at the turn.
  - name: Stands
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ..............................................
      ..............................................
      ..............................................
      ..............................................
      ..............................................
      ===....................o..####................
      ...............o.o...=====####.o..............
      .......o.o....=====.......####................
      ......=====...............########............
      ..........................########.o..........
      ===.......................########............
      ..........................############........
      .....=====................############.o......
      .............o.o..........############........
      ............=====.........################....
      .....................o.o.o################....
      ....................======################....
      ..........................####################
      ..........................####################
      ##############################################
      ##############################################
    route: [4, 18, [22, 2], [20, 2], [14, 2], [7, 2], [1, 2], [8, 3], [16, 3], [23, 3], 28, 32, 39, 44]
    detour: [4, 18, [22, 2], [20, 2], [14, 2], [7, 2], [1, 2], [7, 3], Toadstool, [8, 3], [16, 3], [23, 3], 28, 32, 39, 44]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 3}
      - {name: Hint, scene: seasons/things/decor, column: 22, lift: 1.4, text: "This way up, and back"}
      - {name: Defender, scene: seasons/things/hazard, item: defender, column: 7, motion: patrol, reach: [9, 0],
         period: 5}
      - {name: Shoes, scene: seasons/things/item, item: soccer_shoes, column: 1, floor: 2}
      - {name: Toadstool, scene: seasons/things/portal, column: 1, floor: 3, room: seasons/rooms/mushroom,
         sprite: seasons/soccer/portal.svg, exit_side: right}
      - {name: AtTheTop, scene: seasons/things/checkpoint, column: 27.5}
      - {name: Flag, scene: seasons/things/decor, column: 29, sprite: seasons/soccer/flag.svg}
      - {name: Cone, scene: seasons/things/hazard, item: cone, column: 36}

  # Mud, a line of defenders, and a ball to take through them.
  - name: Midfield
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50   55
    grid: |
      .........................................o................
      .............................o.o.......o...o..............
      ............o.o.o............====.........................
      ..........................................................
      ..........................................................
      ############SSSSS###########SSSSSS########################
      ##########################################################
    route: [4, 14, 20, [30, 2], 35, 48, 56]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 1}
      - {name: Ball, scene: seasons/things/football, column: 20}
      - {name: Defender, scene: seasons/things/hazard, item: defender, column: 7, motion: patrol, reach: [4, 0],
         period: 2.8}
      - {name: Stopper, scene: seasons/things/hazard, item: defender, column: 23, motion: patrol, reach: [4, 0],
         period: 2.4, phase: 0.5}
      - {name: Sweeper, scene: seasons/things/hazard, item: defender, column: 37, motion: patrol, reach: [8, 0],
         period: 4}
      - {name: Banana, scene: seasons/things/item, item: banana, column: 32, floor: 2}
      - {name: Goal, scene: seasons/things/goal, column: 52}
      - {name: Board, scene: seasons/things/score_board, column: 47}

  # The sprinklers were left on. Benches float, and one jet is strong enough to ride.
  - name: Flood
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50
    grid: |
      ...................................o..................
      ............................o.........................
      ..................................###.................
      ............................o.....###.................
      ..................................###.................
      .............o..............o.....###===....o.o.......
      ........o........o................###.................
      ..................................###.................
      ..................................###.................
      #####...............####..........####################
      #####~~~~~~~~~~~~~~~####~~~~~~~~~~####################
    route: [3, Bench, SecondBench, 22, [30, 0, 9], 35, 42, 53]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Bench, scene: seasons/things/platform, column: 9, lift: 2, motion: bob, reach: [0, -1], period: 2.6}
      - {name: SecondBench, scene: seasons/things/platform, column: 15, lift: 2, motion: bob, reach: [0, -1.5],
         period: 2.6, phase: 0.5}
      - {name: Island, scene: seasons/things/checkpoint, column: 21}
      - {name: Jet, scene: seasons/things/wind, column: 29, floor: 0, lift: 0, size: [7, 9.5], velocity: [0, -380],
         overrides: {Streaks: {colors: ["#1F8FF0", white], interval: 0.015}}}
      - {name: JetHint, scene: seasons/things/decor, column: 23, lift: 4.4, text: Ride the sprinkler}
      - {name: Clock, scene: seasons/things/item, item: clock, column: 35}
      - {name: ByTheMascot, scene: seasons/things/checkpoint, column: 42}
      - {name: Mascot, scene: seasons/things/ambush, column: 48, sprite: seasons/soccer/ambush.svg}

  # The ball has to go uphill. The hard way is back along the advertising boards, to a chest.
  - name: Terrace
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50   55
    grid: |
      ..........................................................
      ..........................................................
      ...........................o..............................
      .................====..............o......................
      ..........................===.............................
      ..................................===.....................
      ..........................................................
      .........................................====.............
      ..........................................................
      ...............o.o........................................
      ...................................../#############\......
      .........../########SSSS############################\.....
      .......o../##########################################\.o..
      ##########################################################
      ##########################################################
    route: [5, 14, 25, Bell, 44, 56]
    detour: [5, 14, 25, Bell, 39, [43, 2], [35, 2], [27, 2], [18, 2], 14, 25, 44, 56]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Defender, scene: seasons/things/hazard, item: defender, column: 15, motion: patrol, reach: [7, 0],
         period: 4}
      - {name: BeforeTheBall, scene: seasons/things/checkpoint, column: 25}
      - {name: Ball, scene: seasons/things/football, column: 34, returns_after: 3}
      - {name: Bell, scene: seasons/things/bell, column: 40}
      - {name: Gate, scene: seasons/things/platform, column: 47, lift: 27, width: 1, height: 22}
      - {name: Cone, scene: seasons/things/hazard, item: cone, column: 31, floor: 0, lift: 9, motion: bob,
         reach: [0, -4], period: 2.6}
      - {name: Chest, scene: seasons/things/chest, column: 18, floor: 2, holds: banana}

  # One last shot, past the keeper.
  - name: Penalty
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35
    grid: |
      .............o........................
      ...........o...o......................
      ......................................
      ......................................
      ...o.o................................
      ######################################
      ######################################
    route: [6, 15, 26, 36]
    children:
      - {name: Ball, scene: seasons/things/football, column: 8}
      - {name: Keeper, scene: seasons/things/hazard, item: keeper, column: 19, motion: bob, reach: [0, -4], period: 3}
      - {name: Goal, scene: seasons/things/goal, column: 23}
      - {name: Flag, scene: seasons/things/decor, column: 28, sprite: seasons/soccer/flag.svg}
      - {name: InTheTunnel, scene: seasons/things/checkpoint, column: 35}

  # The coach sends on his substitutes. When he runs out of them, the ball drops in.
  - name: DugOut
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ...........................
      ###########################
      ###########################
    route: [3, 10]
    children:
      - {name: Board, scene: seasons/things/score_board, column: 13}
      - {name: Ball, scene: seasons/things/football, column: 13, returns_after: 2.2}
      - name: Boss
        scene: seasons/things/boss
        title: The coach
        sprite: seasons/soccer/boss.svg
        hit_by: ball
        last_words: You are on the team!
        children:
          - name: Substitutes
            script: seasons/boss/phase.py
            line: Substitution!
            openers: [Ball]
            open_for: 5
            stand: 9
            volleys:
              - {item: defender, start: [21, 2], velocity: [-9, 0], count: 4, every: 1.3}
          - name: Drills
            script: seasons/boss/phase.py
            spot: [2.5]
            line: Cone drill!
            openers: [Ball]
            open_for: 5
            stand: 17
            volleys:
              - {item: cone, start: [5, 2], velocity: [6.5, 0], count: 3, every: 1.7, hop: [3.5, 1.3]}
              - {item: cone, start: [5, 2], velocity: [11, 0], at: 4.4}
          - name: Offside
            script: seasons/boss/phase.py
            line: Duck, jump, duck, jump!
            openers: [Ball]
            open_for: 5
            stand: 9
            volleys:
              - {item: keeper, start: [21, 3], velocity: [-10, 0], count: 2, every: 2.6}
              - {item: defender, start: [-1, 2], velocity: [11, 0], at: 1.3, count: 2, every: 2.6}
