# Trapdoors, no floor under the rehearsal, narrower boards, a stage door, and a dress code.
name: Tanzstunde
scene: seasons/levels/tanzstunde
season: 2
title: "Tanzstunde: the ball"
time_limit: 300
overrides:
  Scenery: {remove: true}
  Foyer/Couple: {period: 2.4}
  Foyer:
    children:
      - {name: Note, scene: seasons/things/hazard, item: note, column: 19.5, lift: 1.6, motion: bob, reach: [0, -3],
         period: 2.4}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 22}
  Limbo/Note: {motion: hop, reach: [2, -1.5], column: 15.5}
  Pit/Five: {width: 2}
  Pit/Six: {width: 2}
  Pit/Banana: {item: clock}
  Pit:
    children:
      - {name: Note, scene: seasons/things/hazard, item: note, column: 43.5, floor: 0, lift: 2, motion: bob,
         reach: [0, -7], period: 3.6}
      - {name: Lamp, scene: seasons/things/lamp, column: 4}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25}
  Ballroom/Star: {item: banana}
  Ballroom:
    route: [[5, 2], Swing, [26, 2], SecondSwing, 43.5, 53]
    detour: [[5, 2], Swing, [26, 2], SecondSwing, [46, 2], StageDoor, 53]
    children:
      - {name: StageDoor, scene: seasons/things/portal, column: 48, floor: 2, room: seasons/rooms/backstage,
         sprite: seasons/tanzstunde/portal.svg, one_shot: false, exit_side: right, groups: [dance_portals]}
      - {name: Usher, scene: seasons/things/hazard, item: couple, column: 45, motion: waltz, reach: [6, 0],
         period: 4.8}
      - {name: Lamp, scene: seasons/things/lamp, column: 2}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 28}
  Cloakroom:
    route: [3, 6, [9.5, 2], [14, 2], [22.9, 0, 7.8], 27, 42]
    children:
      - {name: TakeOff, scene: seasons/things/decor, column: 17, floor: 2, sprite: seasons/common/marker.svg}
      - {name: TakeOffHint, scene: seasons/things/decor, column: 15, floor: 2, lift: 3,
         text: "Run, and jump at the arrow"}
      - {name: Guard, scene: seasons/things/guard, column: 22.9}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 34}
  Rehearsal/Hint: {remove: true}
  Scales/Fa: {width: 2}
  Scales/Note: {floor: 0, lift: 0, column: 39, reach: [0, -7], period: 3.6}
  Rehearsal:
    grid: |
      ..............................
      ..............o...............
      .........o.........o..........
      ..............................
      ..............................
      #######...............########
      #######~~~~~~~~~~~~~~~########
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25}
  Scales:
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
      .....===................########............
      ........................########.o..........
      .............o..........########............
      ........................###########.........
      ........................###########.........
      ........................#############.......
      ........................#############.......
      ######################################...###
      ######################################~~~###
    route: [3, 14, Do, Re, [6, 2], Mi, Fa, 26, 33, 42]
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 4}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 27}
  Stage:
    children:
      - {name: Podium, scene: seasons/things/platform, column: 13, lift: 7, width: 5}
      - {name: Lamp, scene: seasons/things/lamp, column: 1}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25.6}
  Limbo:
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 4}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 32}
  Stage/Boss:
    children:
      - name: Encore
        script: seasons/boss/phase.py
        open_for: 0
        spot: [13, 0, 7]
        line: Encore! From both sides!
        seconds: 9.6
        props: [Podium]
        volleys:
          - {item: note, start: [26, 2], velocity: [-11, 0], count: 3, every: 2.4}
          - {item: note, start: [0, 3], velocity: [11, 0], at: 1.2, count: 3, every: 2.4}
children:
  - {name: Night, scene: seasons/scenery/tanzstunde_s2}
  - {name: Dark, scene: seasons/parts/night}
