# Half the sails, wind in the pipe, and a gnome who has had enough.
name: Minigolf
scene: seasons/levels/minigolf
season: 2
title: Midnight Minigolf
time_limit: 150
overrides:
  Scenery: {remove: true}
  Tee/Ball: {period: 2.2}
  Tee:
    children:
      - {name: Duck, scene: seasons/things/hazard, item: duck, column: 36, motion: hop, reach: [4, -1.5], period: 3}
  Bumpers/Coffee: {item: clock}
  Bumpers:
    children:
      - {name: Crosswind, scene: seasons/things/wind, column: 17, floor: 0, lift: 5, size: [18, 7], velocity: [50, 0]}
  Windmill/SecondSail: {remove: true}
  Windmill/FourthSail: {remove: true}
  Windmill:
    children:
      - {name: Putter, scene: seasons/things/hazard, item: putter, column: 28, motion: patrol, reach: [4, 0],
         period: 3}
  Hole/Ball: {period: 3}
  Hole/Duck: {period: 2}
  Hole:
    children:
      - {name: Suction, scene: seasons/things/wind, column: 19, floor: 2, size: [22, 4], velocity: [70, 0]}
  LastGreen/Gnome: {fatal: true}
  LastGreen:
    children:
      - {name: Ball, scene: seasons/things/hazard, item: golf_ball, column: 38, motion: bob, reach: [2.5, 0],
         period: 2}
children:
  - {name: Night, scene: seasons/scenery/minigolf_s2}
