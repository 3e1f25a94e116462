# A flooded dip, smaller islands, half the sails, wind in the pipe, and a gnome who has had enough.
name: Minigolf
scene: seasons/levels/minigolf
season: 2
title: Midnight Minigolf
time_limit: 300
overrides:
  Scenery: {remove: true}
  Tee/Ball: {floor: 0, lift: 0, column: 19.5, reach: [0, -7], period: 3}
  Tee:
    grid: |
      ....................o.........................
      ..................o...o....o..o...............
      ..........o..o............/####\.....o.o.o....
      ........./####\........../######\.............
      ......../######\......../########\............
      ##################....##############SSSSSS####
      ##################~~~~########################
    route: [12, 16, 23, 28, 35, 41, 45]
    children:
      - {name: Duck, scene: seasons/things/hazard, item: duck, column: 36, motion: hop, reach: [4, -1.5], period: 3}
      - {name: Lamp, scene: seasons/things/lamp, column: 7}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 29}
  Bumpers/Coffee: {item: clock}
  Bumpers:
    children:
      - {name: Crosswind, scene: seasons/things/wind, column: 17, floor: 0, lift: 5, size: [18, 7], velocity: [50, 0]}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 30}
  Windmill/SecondSail: {remove: true}
  Windmill/FourthSail: {remove: true}
  Windmill:
    children:
      - {name: Putter, scene: seasons/things/hazard, item: putter, column: 28, motion: patrol, reach: [4, 0],
         period: 3}
      - {name: Lamp, scene: seasons/things/lamp, column: 2}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25}
  Hole/Ball: {period: 3}
  Hole/Duck: {period: 2}
  Hole:
    children:
      - {name: Suction, scene: seasons/things/wind, column: 19, floor: 2, size: [22, 4], velocity: [70, 0]}
      - {name: Lamp, scene: seasons/things/lamp, column: 6, floor: 2}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 9}
      - {name: ThirdLamp, scene: seasons/things/lamp, column: 26, floor: 2}
  LastGreen/Gnome: {fatal: true}
  LastGreen:
    children:
      - {name: Ball, scene: seasons/things/hazard, item: golf_ball, column: 38, motion: bob, reach: [2.5, 0],
         period: 2}
      - {name: Lamp, scene: seasons/things/lamp, column: 5}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 41}
  Practice/Hint: {remove: true}
  Practice:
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
      ###########..#############..##
      ###########~~#############~~##
    route: [3, Bumper, 15, 24.6, 29]
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 6}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 16}
  Pinball:
    grid: |
      ..................................................
      ..................................................
      ..........o.......................................
      ...................o..............................
      ....====...................o......................
      ..................................................
      ........................SSSSSSSSSSSS..............
      ..................o.....############..............
      ..............................######.o............
      ...............==.............######..............
      ..................o...........######SSSS..........
      ..............................##########..........
      ..........o...................##########.o........
      ..............................##########..........
      .....................##.......##########SSSS......
      .....................##.......##############......
      .....................##.......##############......
      .............##......##.......################....
      .............##......##.......################....
      .............##......##.......################....
      ########.....##......##.......####################
      ########~~~~~##~~~~~~##~~~~~~~####################
    route: [3, Bumper, SecondBumper, ThirdBumper, TopBumper, 27, 33, 38, 42, 44.5, 49]
    detour: [3, Bumper, SecondBumper, ThirdBumper, TopBumper, [6, 2], [4.6, 2], 2, Bumper, SecondBumper, ThirdBumper, TopBumper,
      27, 33, 38, 42, 44.5, 49]
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 4}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 32}
  Eighteenth:
    children:
      - {name: Podium, scene: seasons/things/platform, column: 13, lift: 7, width: 5}
      - {name: Lamp, scene: seasons/things/lamp, column: 1}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25.6}
  Eighteenth/Boss:
    children:
      - name: Encore
        script: seasons/boss/phase.py
        open_for: 0
        spot: [13, 0, 7]
        line: I demand a play-off!
        seconds: 9.6
        stand: 9
        props: [Podium]
        volleys:
          - {item: golf_ball, start: [-1, 2], velocity: [7, 0], count: 3, every: 2.2, hop: [4, 1.3]}
          - {item: golf_ball, start: [27, 2], velocity: [-9, 0], at: 1.1, count: 3, every: 2.2}
children:
  - {name: Night, scene: seasons/scenery/minigolf_s2}
  - {name: Dark, scene: seasons/parts/night}
