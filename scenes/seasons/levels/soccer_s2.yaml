# Puddles, churned mud, missing tiers, hopping cones, a gust over the stand, and a mascot with a grudge.
name: Soccer
scene: seasons/levels/soccer
season: 2
title: Soccer under floodlights
time_limit: 280
overrides:
  Scenery: {remove: true}
  WarmUp/Cone: {motion: hop, reach: [-3, -2], period: 2.4}
  WarmUp/SecondCone: {motion: hop, reach: [2, -2], period: 2}
  Stands/Defender: {period: 3.2}
  Stands:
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
    route: [4, 18, [22, 2], [21, 2], [14, 2], [7, 2], [1, 2], [8, 3], [16, 3], [23, 3], 28, 32, 39, 44]
    detour: [4, 18, [22, 2], [21, 2], [14, 2], [7, 2], [1, 2], [7, 3], Toadstool, [8, 3], [16, 3], [23, 3], 28, 32, 39, 44]
    children:
      - {name: Gust, scene: seasons/things/wind, column: 13, floor: 0, lift: 13, size: [22, 4], velocity: [-60, 0]}
      - {name: HighCone, scene: seasons/things/hazard, item: cone, column: 20, motion: hop, reach: [3, -3],
         period: 2.4}
      - {name: Lamp, scene: seasons/things/lamp, column: 5}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 27}
  Midfield/Sweeper: {period: 2.8}
  Midfield/Banana: {item: coffee}
  Midfield:
    grid: |
      .........................................o................
      .............................o.o.......o...o..............
      ............o.o.o............====.........................
      ..........................................................
      ..........................................................
      ############S....###########SSSSSS####SSSSSSS#############
      #############~~~~#########################################
    route: [4, 12, 20, [30, 2], 35, 48, 56]
    children:
      - {name: Keeper, scene: seasons/things/hazard, item: keeper, column: 49, motion: bob, reach: [0, -3.5],
         period: 2.4}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 35}
  Flood/Mascot: {fatal: true}
  Flood/Bench: {width: 2}
  Flood/SecondBench: {width: 2, reach: [0, -2]}
  Penalty/Keeper: {period: 1.9}
  Penalty:
    children:
      - {name: Defender, scene: seasons/things/hazard, item: defender, column: 25, motion: patrol, reach: [4, 0],
         period: 2.2}
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 31}
  Turnstile/Hint: {remove: true}
  Turnstile/Bell: {column: 20}
  Terrace:
    grid: |
      ..........................................................
      ..........................................................
      ...........................o..............................
      .................====..............o......................
      ..........................==..............................
      ..................................==......................
      ..........................................................
      .........................................====.............
      ..........................................................
      ...............o.o........................................
      ...................................../#############\......
      .........../########SSSS############################\.....
      .......o../##########################################\.o..
      #####....#################################################
      #####~~~~#################################################
    route: [3, 14, 25, Bell, 44, 56]
    detour: [3, 14, 25, Bell, 39, [43, 2], [34.5, 2], [26.5, 2], [18, 2], 14, 25, 44, 56]
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 13}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 45}
  DugOut:
    children:
      - {name: Podium, scene: seasons/things/platform, column: 13, lift: 7, width: 5}
      - {name: Lamp, scene: seasons/things/lamp, column: 1}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 25.6}
  WarmUp:
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 5}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 39}
  Turnstile:
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 8}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 21}
  Flood:
    children:
      - {name: Lamp, scene: seasons/things/lamp, column: 3}
      - {name: SecondLamp, scene: seasons/things/lamp, column: 44}
  DugOut/Boss:
    children:
      - name: Encore
        script: seasons/boss/phase.py
        open_for: 0
        spot: [13, 0, 7]
        line: Extra time! Everybody on!
        seconds: 9.6
        props: [Podium]
        volleys:
          - {item: defender, start: [-1, 2], velocity: [10, 0], count: 3, every: 2.4}
          - {item: defender, start: [27, 2], velocity: [-10, 0], at: 1.2, count: 3, every: 2.4}
children:
  - {name: Night, scene: seasons/scenery/soccer_s2}
  - {name: Dark, scene: seasons/parts/night}
