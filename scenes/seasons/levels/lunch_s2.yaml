# A draught through the freezers, a narrower pallet, and the shutter coming down.
name: Lunch
scene: seasons/levels/lunch
season: 2
title: "Lidl Lunch, after hours"
time_limit: 130
overrides:
  Scenery: {remove: true}
  Entrance/Trolley: {period: 3.4}
  Entrance/JumpHint: {text: The shop is closed. The trolleys are not.}
  Entrance/RunHint: {remove: true}
  Entrance:
    children:
      - {name: Mop, scene: seasons/things/hazard, item: mop, column: 16.5, motion: patrol, reach: [2, 0], period: 2.4}
  Aisles/Coffee: {column: 15, floor: 2}
  Aisles/Drain: {column: 24, floor: 3}
  Aisles/DrainHint: {remove: true}
  Aisles:
    route: [[7, 2], [15, 2], [22, 2], [24, 2], [28, 2], [33, 2], [39, 2], 44]
    children:
      - {name: Mop, scene: seasons/things/hazard, item: mop, column: 29, floor: 2, motion: patrol, reach: [4, 0],
         period: 3}
  Freezers/Freezer: {fatal: true}
  Freezers/Banana: {remove: true}
  Freezers/IceHint: {text: Sneak past anything that shivers.}
  Freezers:
    children:
      - {name: ThirdFish, scene: seasons/things/hazard, item: fish, column: 30, motion: bob, reach: [0, -5],
         period: 2.2}
      - {name: Draught, scene: seasons/things/wind, column: 21, floor: 0, lift: 4, size: [32, 5], velocity: [-70, 0]}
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
children:
  - {name: Night, scene: seasons/scenery/lunch_s2}
