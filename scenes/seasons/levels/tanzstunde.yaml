# Tanzstunde. Its idea is the beat: a bar lasts 1.2 s, and all that moves keeps time.
name: Tanzstunde
scene: seasons/parts/level
title: Tanzstunde
number: 3
snack: macaron
time_limit: 300
tileset: seasons/tanzstunde/tiles.svg
overrides:
  Music: {song: seasons/music/tanzstunde.yaml}
children:
  - {name: Scenery, scene: seasons/scenery/tanzstunde}

  # One couple, then two, in time with the music.
  - name: Foyer
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35
    grid: |
      ...................oo...................
      ........................................
      ............o.................o.........
      ..........o...o.............o...o.......
      ........................................
      ..................####..................
      ......o.o........######.................
      ########################################
      ########################################
    route: [7, 16, 20, 23.5, 39]
    children:
      - {name: Mirror, scene: seasons/things/decor, column: 5, sprite: seasons/tanzstunde/mirror.svg}
      - {name: Couple, scene: seasons/things/hazard, item: couple, column: 10, motion: waltz, reach: [4, 0],
         period: 4.8}
      - {name: Piano, scene: seasons/things/decor, column: 19.5, sprite: seasons/tanzstunde/piano.svg}
      - {name: SecondCouple, scene: seasons/things/hazard, item: couple, column: 25, motion: waltz, reach: [4, 0],
         period: 4.8}
      - {name: ThirdCouple, scene: seasons/things/hazard, item: couple, column: 37, motion: waltz, reach: [-4, 0],
         period: 4.8}

  # The barre is too low to walk under, and the wall too high to jump.
  - name: Limbo
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30
    grid: |
      ........RRRRR........RRRRRR.......
      ........RRRRR........RRRRRR.......
      ........RRRRR........RRRRRR.......
      ........RRRRR........RRRRRR.......
      ........RRRRR........RRRRRR.......
      ........RRRRR........RRRRRR.......
      ........RRRRR...o....RRRRRR.......
      ........RRRRR.===....RRRRRR.......
      ........RRRRR........RRRRRR.......
      ........RRRRR....o...RRRRRR.......
      ........RRRRR..====..RRRRRR.......
      ........RRRRR........RRRRRR.......
      .........o.o..........o.o.o.......
      ##################################
      ##################################
    route: [5, 14, 19, 29]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Hint, scene: seasons/things/decor, column: 4, lift: 4.4, text: "Limbo! Hold {sneak}."}
      - {name: Note, scene: seasons/things/hazard, item: note, column: 16.5, motion: bob, reach: [0, -1.6],
         period: 2.4}
      - {name: Coffee, scene: seasons/things/item, item: coffee, column: 14.5, floor: 3}
      - {name: Mirror, scene: seasons/things/decor, column: 30, sprite: seasons/tanzstunde/mirror.svg}

  # Boards that come and go, with only a step to fall.
  - name: Rehearsal
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ..............................
      ..............o...............
      .........o.........o..........
      ..............................
      ..............................
      #######...............########
      ##############################
    route: [4, One, Two, Three, 26]
    children:
      - {name: Hint, scene: seasons/things/decor, column: 5, lift: 4.4, text: "The boards keep time."}
      - {name: One, scene: seasons/things/platform, column: 9, lift: 3, period: 3.6, presence: 0.67}
      - {name: Two, scene: seasons/things/platform, column: 14, lift: 4, period: 3.6, presence: 0.67, phase: 0.67}
      - {name: Three, scene: seasons/things/platform, column: 19, lift: 3, period: 3.6, presence: 0.67, phase: 0.33}

  # Over the orchestra pit, the boards are there for two bars and gone for one.
  - name: Pit
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50   55
    grid: |
      .........................................o..............
      ..............o.....................o.........o.........
      .........o.........o...........o........................
      ........................................................
      ........................................................
      ######.................#####.......................#####
      ######~~~~~~~~~~~~~~~~~#####~~~~~~~~~~~~~~~~~~~~~~~#####
    route: [4, One, Two, Three, 26, Four, Five, Six, Seven, 53]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Hint, scene: seasons/things/decor, column: 5, lift: 4.4, text: Step on the beat}
      - {name: Interval, scene: seasons/things/checkpoint, column: 24}
      - {name: Banana, scene: seasons/things/item, item: banana, column: 26}
      - {name: One, scene: seasons/things/platform, column: 9, lift: 2, period: 3.6, presence: 0.67}
      - {name: Two, scene: seasons/things/platform, column: 14, lift: 3, period: 3.6, presence: 0.67, phase: 0.67}
      - {name: Three, scene: seasons/things/platform, column: 19, lift: 2, period: 3.6, presence: 0.67, phase: 0.33}
      - {name: Four, scene: seasons/things/platform, column: 31, lift: 2, period: 3.6, presence: 0.67}
      - {name: Five, scene: seasons/things/platform, column: 36, lift: 3, period: 3.6, presence: 0.67, phase: 0.67}
      - {name: Six, scene: seasons/things/platform, column: 41, lift: 4, period: 3.6, presence: 0.67, phase: 0.33}
      - {name: Seven, scene: seasons/things/platform, column: 46, lift: 3, period: 3.6, presence: 0.67}

  # Cross a full floor, or swing above it.
  - name: Ballroom
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40   45   50
    grid: |
      ...........o...o...o.............o...o...o............
      ......................................................
      ........................=====.........................
      ......................................................
      ...====.......................................======..
      ......................................................
      .......................o.....o........................
      ######################################################
      ######################################################
    route: [[5, 2], Swing, [26, 2], SecondSwing, [48, 2], 53]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 1}
      - {name: Swing, scene: seasons/things/platform, column: 15, lift: 6, motion: swing, reach: [5, -1], period: 4.8}
      - {name: SecondSwing, scene: seasons/things/platform, column: 37, lift: 6, motion: swing, reach: [5, -1],
         period: 4.8, phase: 0.5}
      - {name: Star, scene: seasons/things/item, item: star, column: 26, floor: 2}
      - {name: Piano, scene: seasons/things/decor, column: 26, sprite: seasons/tanzstunde/piano.svg}
      - {name: Couple, scene: seasons/things/hazard, item: couple, column: 8, motion: waltz, reach: [5, 0],
         period: 4.8}
      - {name: SecondCouple, scene: seasons/things/hazard, item: couple, column: 16, motion: waltz, reach: [5, 0],
         period: 4.8, phase: 0.5}
      - {name: ThirdCouple, scene: seasons/things/hazard, item: couple, column: 30, motion: waltz, reach: [5, 0],
         period: 4.8}
      - {name: FourthCouple, scene: seasons/things/hazard, item: couple, column: 38, motion: waltz, reach: [5, 0],
         period: 4.8, phase: 0.5}

  # The same boards as a staircase that doubles back. The hard way goes on up, to a chest.
  - name: Scales
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40
    grid: |
      ............................................
      .........o..................................
      ..===.......................................
      ............................................
      ...................o........................
      ............................................
      ............o...........#####...............
      ........................#####.o.............
      ...................o....#####...............
      ....====................########............
      ........................########.o..........
      .............o..........########............
      ........................###########.........
      ........................###########.........
      ........................#############.......
      ........................#############.......
      ############################################
      ############################################
    route: [3, 14, Do, Re, [6, 2], Mi, Fa, 26, 33, 42]
    detour: [3, 14, Do, Re, [6, 2], Mi, Fa, So, La, [3, 2], [6, 2], Mi, Fa, 26, 33, 42]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Do, scene: seasons/things/platform, column: 17, lift: 4.5, period: 3.6, presence: 0.67}
      - {name: Re, scene: seasons/things/platform, column: 12, lift: 7, period: 3.6, presence: 0.67, phase: 0.67}
      - {name: Mi, scene: seasons/things/platform, column: 13, lift: 11, period: 3.6, presence: 0.67}
      - {name: Fa, scene: seasons/things/platform, column: 19, lift: 12, period: 3.6, presence: 0.67, phase: 0.67}
      - {name: So, scene: seasons/things/platform, column: 14, lift: 14.5, width: 2, period: 3.6, presence: 0.67,
         phase: 0.33}
      - {name: La, scene: seasons/things/platform, column: 8.5, lift: 15, width: 2, period: 3.6, presence: 0.67}
      - {name: Chest, scene: seasons/things/chest, column: 3, floor: 2, holds: clock}
      - {name: Couple, scene: seasons/things/hazard, item: couple, column: 19, motion: waltz, reach: [3, 0],
         period: 4.8}
      - {name: TopOfTheScale, scene: seasons/things/checkpoint, column: 26}
      - {name: Note, scene: seasons/things/hazard, item: note, column: 38, motion: bob, reach: [0, -3], period: 2.4}

  # The Dance Shoes, a long runway, and the way out.
  - name: Cloakroom
    scene: seasons/parts/section
    # 0    5    10   15   20   25   30   35   40
    grid: |
      .......................o....................
      .....................o...o..................
      ............................................
      ............................................
      ............................................
      ............o.o.............................
      ........==========..........................
      ............................................
      .....BB.....................................
      .....BB........................o.o..........
      ############################################
      ############################################
    route: [3, 6, [9.5, 2], [16, 2], 25, 42]
    children:
      - {name: Checkpoint, scene: seasons/things/checkpoint, column: 2}
      - {name: Shoes, scene: seasons/things/item, item: dance_shoes, column: 9.5, floor: 2}
      - {name: Coats, scene: seasons/things/decor, column: 12, sprite: seasons/tanzstunde/coats.svg}
      - {name: InTheWings, scene: seasons/things/checkpoint, column: 41}

  # The teacher counts from her balcony, low for a jump and high for a dip. Then a stair appears for four bars.
  - name: Stage
    scene: seasons/parts/section
    # 0    5    10   15   20   25
    grid: |
      ...........................
      ###########################
      ###########################
    route: [3, 12]
    children:
      - {name: Right, scene: seasons/things/platform, column: 23.5, lift: 8, width: 5}
      - {name: Left, scene: seasons/things/platform, column: 2.5, lift: 8, width: 5}
      - {name: RightFoot, scene: seasons/things/platform, column: 15.5, lift: 4.5, visible: false}
      - {name: RightStep, scene: seasons/things/platform, column: 19.5, lift: 7, visible: false}
      - {name: LeftFoot, scene: seasons/things/platform, column: 10.5, lift: 4.5, visible: false}
      - {name: LeftStep, scene: seasons/things/platform, column: 6.5, lift: 7, visible: false}
      - name: Boss
        scene: seasons/things/boss
        title: The teacher
        sprite: seasons/tanzstunde/boss.svg
        last_words: Magnifique!
        children:
          - name: Jumps
            script: seasons/boss/phase.py
            spot: [23.5, 0, 8]
            line: And jump, two, three, four!
            open_for: 4.8
            props: [Right]
            openers: [Right, RightFoot, RightStep]
            route: [RightFoot, RightStep]
            volleys:
              - {item: note, start: [26, 2], velocity: [-10, 0], at: 0.3, count: 4, every: 1.2}
          - name: Dips
            script: seasons/boss/phase.py
            spot: [2.5, 0, 8]
            line: And dip, and jump!
            open_for: 4.8
            props: [Left]
            openers: [Left, LeftFoot, LeftStep]
            route: [LeftFoot, LeftStep]
            volleys:
              - {item: note, start: [0, 3], velocity: [10, 0], at: 0.3, count: 2, every: 2.4}
              - {item: note, start: [0, 2], velocity: [10, 0], at: 1.5, count: 2, every: 2.4}
          - name: Waltz
            script: seasons/boss/phase.py
            spot: [23.5, 0, 8]
            line: Take your partners!
            open_for: 4.8
            props: [Right]
            openers: [Right, RightFoot, RightStep]
            route: [RightFoot, RightStep]
            volleys:
              - {item: couple, start: [26, 2], velocity: [-8, 0], at: 0.3, count: 2, every: 2.4}
              - {item: note, start: [22, 10], velocity: [9, 0], at: 1.5, count: 2, every: 2.4, at_player: true}
