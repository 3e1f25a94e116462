# Spilt cola, a frozen floor, a draught, belts that have been turned round, and the shutter coming down.
name: Lunch
scene: seasons/levels/lunch
season: 2
title: "Lidl Lunch, after hours"
time_limit: 260
overrides:
  Scenery: {remove: true}
  Entrance/Trolley: {period: 3.4}
  Entrance/JumpHint: {text: The shop is closed. The trolleys are not.}
  Entrance/RunHint: {remove: true}
  Entrance:
    grid: |
      ...............................o..........
      .....................oo......o...o........
      ..............oo..........................
      .....................BB...................
      .......o.o.o..BB....BBB...................
      ##########...#############IIIIIIIIIIII####
      ##########~~~#############################
    route: [8, 15, 22, 25, 39]
    children:
      - {name: Mop, scene: seasons/things/hazard, item: mop, column: 16.5, motion: patrol, reach: [2, 0], period: 2.4}
      - {name: Lamp, scene: seasons/things/lamp, column: 6}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 24}
  Aisles/Coffee: {column: 15, floor: 2}
  Aisles/Drain: {column: 24, floor: 3}
  Aisles/DrainHint: {remove: true}
  Aisles:
    route: [[7, 2], [15, 2], [22, 2], [24, 2], [28, 2], [33, 2], [39, 2], 44]
    children:
      - {name: Mop, scene: seasons/things/hazard, item: mop, column: 29, floor: 2, motion: patrol, reach: [4, 0],
         period: 3}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 43}
  Freezers/Freezer: {fatal: true}
  Freezers/Banana: {remove: true}
  Freezers/IceHint: {text: Sneak past anything that shivers.}
  Freezers:
    children:
      - {name: ThirdFish, scene: seasons/things/hazard, item: fish, column: 30, motion: bob, reach: [0, -5],
         period: 2.2}
      - {name: Draught, scene: seasons/things/wind, column: 21, floor: 0, lift: 4, size: [32, 5], velocity: [-70, 0]}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 41}
  Stockroom/Pallet: {width: 2, period: 3.6}
  Stockroom/Can: {period: 3}
  Stockroom/SecondCan: {period: 3}
  Stockroom/Star: {item: clock}
  Checkout/SecondBelt: {belt: -170}
  Checkout/Mop: {reach: [4, 0], period: 2.6}
  Checkout:
    children:
      - {name: Shutter, scene: seasons/things/platform, column: 40.5, lift: 19, width: 2, height: 16}
      - {name: ShutterHint, scene: seasons/things/decor, column: 37, lift: 4.5, text: "Closing time. Duck!"}
      - {name: Lamp, scene: seasons/things/lamp, column: 7}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 44}
  Entrance/Fruit: {remove: true}
  Sorting/Ride: {belt: -150}
  Sorting/Hint: {remove: true}
  Sorting/Trolley: {remove: true}
  Sorting/Middle: {width: 7, column: 15.5}
  ColdStore/SecondBelt: {belt: -150}
  Sorting:
    grid: |
      ................................................
      .........................o..o...................
      ................................................
      ...................................IIII.........
      .............o..o..................####.o.......
      ...................................####.........
      ........................o..o.......####III......
      ...................................#######......
      ...................................#######......
      .....o.o.o.........................#########....
      ...................................#########....
      ####.......###########...........###############
      ######################~~~~~~~~~~~###############
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 13}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 37}
  ColdStore:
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
      ..........IIII.............IIII..............III............
      ######....IIII.............IIII..............III......######
      ######~~~~IIII~~~~~~~~~~~~~####~~~~~~~~~~~~~~III~~~~~~######
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 4}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 56}
  Till:
    children:
      - {name: Podium, scene: seasons/things/platform, column: 13, lift: 7, width: 5}
      - {name: Lamp, scene: seasons/things/lamp, column: 1}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25.6}
  Stockroom:
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 5}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 30}
  Till/Boss:
    children:
      - name: Encore
        script: seasons/boss/phase.py
        open_for: 0
        spot: [13, 0, 7]
        line: Not so fast. Stocktaking!
        seconds: 9.6
        props: [Podium, Leftward]
        volleys:
          - {item: can, start: [2, 13], velocity: [0, 3], count: 7, every: 0.3, step: [3.6, 0], fall: 20}
          - {item: can, start: [24, 13], velocity: [0, 3], at: 2.6, count: 7, every: 0.3, step: [-3.6, 0], fall: 20}
          - {item: trolley, start: [-1, 2], velocity: [10, 0], at: 5}
          - {item: trolley, start: [27, 2], velocity: [-10, 0], at: 6}
children:
  - {name: Night, scene: seasons/scenery/lunch_s2}
  - {name: Dark, scene: seasons/parts/night}
