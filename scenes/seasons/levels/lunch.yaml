# Lidl Lunch. Its idea is the floor: ice that slides and belts that carry.
name: Lunch
scene: seasons/parts/level
title: Lidl Lunch
number: 1
snack: pretzel
time_limit: 300
tileset: seasons/lunch/tiles.svg
overrides:
  Music: {song: seasons/music/lunch.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/lunch}

  # Learning to walk, jump and run.
  - name: Entrance
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40
    grid: |
      ...............................o..........
      .....................oo......o...o........
      ..............oo..........................
      .....................BB...................
      .......o.o.o..BB....BBB...................
      ##########################################
      ##########################################
    route: [10, 15, 22, 25, 39]
    children:
      - {name: Doors, scene: seasons/things/decor, column: 3, sprite: seasons/lunch/entrance.svg}
      - {name: Fruit, scene: seasons/things/decor, column: 10, sprite: seasons/lunch/fruit.svg}
      - {name: JumpHint, scene: seasons/things/decor, column: 14.5, lift: 4.6,
         text: "{jump} jumps. Hold it to jump higher."}
      - {name: Trolley, scene: seasons/things/hazard, item: trolley, column: 27, motion: patrol, reach: [8, 0],
         period: 6}
      - {name: Offer, scene: seasons/things/decor, column: 38, sprite: seasons/lunch/offer.svg}
      - {name: RunHint, scene: seasons/things/decor, column: 38, lift: 4.6, text: "Hold {run} to run."}

  # Trolleys below, shelves above. The drain on the top shelf leads to the river of cola.
  - name: Aisles
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      .....................======...................
      ..............................................
      .............o.o.o...........o.o.o............
      ............======..........======............
      .....o.o.o............................o.o.....
      ....======..........=====............=====....
      ..................B................B..........
      ..................B.....o.o.o......B..........
      ##############################################
      ##############################################
    route: [[7, 2], [15, 2], [22, 2], [24, 2], [31, 2], [39, 2], 44]
    detour: [[7, 2], [16, 2], [22, 3], Drain, [23, 3], [31, 2], [39, 2], 44]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 1}
      - {name: Trolley, scene: seasons/things/hazard, item: trolley, column: 6, motion: patrol, reach: [10, 0],
         period: 6}
      - {name: SecondTrolley, scene: seasons/things/hazard, item: trolley, column: 20, motion: patrol, reach: [13, 0],
         period: 6.5, phase: 0.4}
      - {name: Coffee, scene: seasons/things/item, item: coffee, column: 22, floor: 2}
      - {name: Drain, scene: seasons/things/portal, column: 25, floor: 2, room: seasons/rooms/cola, needs_sneak: true,
         size: [1.6, 1]}
      - {name: DrainHint, scene: seasons/things/decor, column: 25, floor: 2, lift: 2.4,
         text: "Something fizzes. Hold {sneak} to sneak."}
      - {name: Fruit, scene: seasons/things/decor, column: 44, sprite: seasons/lunch/fruit.svg}

  # The lids are ice. The fish are fresh, and one freezer is only resting.
  - name: Freezers
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      .............o.........o..........................
      ...........o...o.....o...ooo......................
      ..................................................
      .........................IIII....o.o.o............
      .....IIIIIII...IIIIIII...IIII...IIIIII............
      .....IIIIIII...IIIIIII...IIII...IIIIII............
      ##################################################
      ##################################################
    route: [3, 9, 19, 27, 35, 40, 49]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 1}
      - {name: IceHint, scene: seasons/things/decor, column: 8, lift: 3.4, text: "Slippery!"}
      - {name: Fish, scene: seasons/things/hazard, item: fish, column: 13, motion: bob, reach: [0, -4], period: 3}
      - {name: SecondFish, scene: seasons/things/hazard, item: fish, column: 23, motion: bob, reach: [0, -4.5],
         period: 3, phase: 0.5}
      - {name: Banana, scene: seasons/things/item, item: banana, column: 30}
      - {name: ByTheFreezer, scene: seasons/things/checkpoint, column: 40}
      - {name: Freezer, scene: seasons/things/ambush, column: 45}

  # A belt to ride, and then three that all run against the climb.
  - name: Sorting
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ................................................
      .........................o..o...................
      ................................................
      ...................................####.........
      .............o..o..................####.o.......
      ...................................####.........
      ........................o..o.......#######......
      ...................................#######......
      ...................................#######......
      .....o.o.o.........................#########....
      ...................................#########....
      ####.......#####################################
      ################################################
    route: [2, 14, 18, Low, Middle, High, 36, 40, 46]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 1}
      - {name: Ride, scene: seasons/things/platform, column: 7, lift: 2, width: 7, height: 1, belt: 150}
      - {name: Hint, scene: seasons/things/decor, column: 7, floor: 0, lift: 6, text: "Belts carry you."}
      - {name: Low, scene: seasons/things/platform, column: 25, lift: 4.5, width: 9, belt: -100}
      - {name: Middle, scene: seasons/things/platform, column: 14.5, lift: 7, width: 9, belt: 100}
      - {name: High, scene: seasons/things/platform, column: 26, lift: 9.5, width: 11, belt: -120}
      - {name: Trolley, scene: seasons/things/hazard, item: trolley, column: 23, motion: patrol, reach: [10, 0],
         period: 5}
      - {name: Can, scene: seasons/things/hazard, item: can, column: 29, floor: 0, lift: 9.5, motion: hop,
         reach: [0, -3.5], period: 3.2}

  # Ice and belts together, over cola. The hard way is up the blocks of ice, to a chest.
  - name: ColdStore
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50   55
    grid: |
      ............................................................
      .......................................o....................
      ............................................IIII............
      ..................................o...II....................
      ............................................................
      .................................II.........................
      ............................................................
      ..................o...o.............o..o....................
      ...........o..................................o.............
      ...........................IIII.............................
      .........IIIII.............IIII.............IIII............
      ######...IIIII.............IIII.............IIII......######
      ######~~~IIIII~~~~~~~~~~~~~####~~~~~~~~~~~~~IIII~~~~~~######
    route: [4, 11, Belt, 28.5, SecondBelt, 45.5, Sledge, 56]
    detour: [4, 11, Belt, 28.5, Step, [33.5, 1], [38.5, 1], [45.5, 2], Sledge, 56]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Belt, scene: seasons/things/platform, column: 20, lift: 3, width: 7, belt: -130}
      - {name: OnTheIce, scene: seasons/things/checkpoint, column: 28.5}
      - {name: SecondBelt, scene: seasons/things/platform, column: 36, lift: 3, width: 7, belt: 150}
      - {name: Sledge, scene: seasons/things/platform, column: 50.5, lift: 2.5, width: 2, motion: bob, reach: [0, -1],
         period: 3}
      - {name: Fish, scene: seasons/things/hazard, item: fish, column: 15, floor: 0, lift: -1, motion: bob,
         reach: [0, -7], period: 3.4}
      - {name: SecondFish, scene: seasons/things/hazard, item: fish, column: 42, floor: 0, lift: -1, motion: bob,
         reach: [0, -6.5], period: 3.4, phase: 0.5}
      - {name: Step, scene: seasons/things/platform, column: 29, lift: 6.5, width: 2, period: 4, presence: 0.6}
      - {name: Chest, scene: seasons/things/chest, column: 46, floor: 2, holds: coffee}

  # Pallets over spilt cola, a helmet on the hoist, and then the cans come down.
  - name: Stockroom
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50   55
    grid: |
      ...............................===......................
      ........................................................
      ........................................................
      ........................................o.o.o../#####\..
      .........o..................................../#######\.
      .......o...o.......o..o..o............/################\
      ...................................../##################
      ..................................../###################
      ########...######..........#############################
      ########~~~######~~~~~~~~~~#############################
    route: [6, 12, 15, Pallet, 27, 33, 41, 50, 55]
    detour: [6, 12, 15, Pallet, 28, Hoist, [32, 2], 41, 50, 55]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 3}
      - {name: Pallet, scene: seasons/things/platform, column: 19, lift: 2, motion: bob, reach: [5, 0], period: 4.5}
      - {name: Hoist, scene: seasons/things/platform, column: 28.5, lift: 4, motion: bob, reach: [0, -5], period: 5}
      - {name: Knight, scene: seasons/things/item, item: knight, column: 32, floor: 2}
      - {name: PastThePallet, scene: seasons/things/checkpoint, column: 27.5}
      - {name: Clock, scene: seasons/things/item, item: clock, column: 14}
      - {name: Star, scene: seasons/things/item, item: star, column: 50}
      - {name: Can, scene: seasons/things/hazard, item: can, column: 49, motion: path, period: 4, z_index: -1,
         children: [{name: Path, type: Path2D, points: [[0, 0], [-54, 0], [-126, 72], [-378, 72], [-486, 180], [-558, 180], [-558, 300]]}]}
      - {name: SecondCan, scene: seasons/things/hazard, item: can, column: 49, motion: path, period: 4, phase: 0.5,
         z_index: -1,
         children: [{name: Path, type: Path2D, points: [[0, 0], [-54, 0], [-126, 72], [-378, 72], [-486, 180], [-558, 180], [-558, 300]]}]}

  # The belts run the wrong way, and then the right way.
  - name: Checkout
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45
    grid: |
      ......................o.o.o.o.......o.............
      ..........o.o.o.o.................o...o...........
      ##\...............................................
      ###\..............................................
      ##################################################
      ##################################################
    route: [6, Belt, 19, SecondBelt, 31, 42, 48]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 5}
      - {name: Belt, scene: seasons/things/platform, column: 13, lift: 3, width: 9, height: 1, belt: -110}
      - {name: SecondBelt, scene: seasons/things/platform, column: 25, lift: 4, width: 9, height: 2, belt: 190}
      - {name: Mop, scene: seasons/things/hazard, item: mop, column: 32, motion: patrol, reach: [6, 0], period: 4.4}
      - {name: Offer, scene: seasons/things/decor, column: 19, sprite: seasons/lunch/offer.svg}
      - {name: AtTheTill, scene: seasons/things/checkpoint, column: 47}

  # The cashier runs the belt away from her till. When she is out of breath, it runs back.
  - name: Till
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ...........................
      #####III...........III#####
      ###########################
    route: [3, 12]
    children:
      - {name: Leftward, scene: seasons/things/platform, column: 13, lift: 2, width: 11, height: 1, belt: -110}
      - {name: Rightward, scene: seasons/things/platform, column: 13, lift: 2, width: 11, height: 1, belt: 110}
      - name: Boss
        scene: seasons/things/boss
        title: The cashier
        sprite: seasons/lunch/boss.svg
        last_words: Have a nice day!
        children:
          - name: Cans
            script: seasons/boss/phase.py
            line: Unexpected item!
            props: [Leftward]
            openers: [Rightward]
            volleys:
              - {item: can, start: [21, 2], velocity: [-8, 0], count: 4, every: 1.3}
          - name: Trolleys
            script: seasons/boss/phase.py
            spot: [2.5]
            line: Trolleys to till two!
            props: [Rightward]
            openers: [Leftward]
            volleys:
              - {item: trolley, start: [5, 2], velocity: [9, 0], count: 3, every: 1.9}
              - {item: fish, start: [0, 13], velocity: [0, 2], at: 0.9, count: 2, every: 1.9, fall: 22, over_player: true}
          - name: Clearance
            script: seasons/boss/phase.py
            line: Everything must go!
            props: [Leftward]
            openers: [Rightward]
            volleys:
              - {item: can, start: [21, 2], velocity: [-7, 0], count: 4, every: 1.2, hop: [3.2, 1.1]}
              - {item: mop, start: [21, 2], velocity: [-11, 0], at: 4.6}
