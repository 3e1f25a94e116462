# A stage door, and a dress code.
name: Tanzstunde
scene: seasons/levels/tanzstunde
season: 2
title: "Tanzstunde: the ball"
time_limit: 150
overrides:
  Scenery: {remove: true}
  Foyer/Couple: {period: 2.4}
  Foyer:
    children:
      - {name: Note, scene: seasons/things/hazard, item: note, column: 19.5, lift: 1.6, motion: bob, reach: [0, -3],
         period: 2.4}
  Limbo/Note: {motion: hop, reach: [2, -1.5], column: 15.5}
  Pit/Five: {width: 2}
  Pit/Six: {width: 2}
  Pit/Banana: {item: clock}
  Pit:
    children:
      - {name: Note, scene: seasons/things/hazard, item: note, column: 43.5, floor: 0, lift: 2, motion: bob,
         reach: [0, -7], period: 3.6}
  Ballroom/Star: {item: banana}
  Ballroom:
    route: [[5, 2], Swing, [26, 2], SecondSwing, 43.5, 53]
    detour: [[5, 2], Swing, [26, 2], SecondSwing, [46, 2], StageDoor, 53]
    children:
      - {name: StageDoor, scene: seasons/things/portal, column: 48, floor: 2, room: seasons/rooms/backstage,
         sprite: seasons/tanzstunde/portal.svg, one_shot: false, exit_side: right, groups: [dance_portals]}
      - {name: Usher, scene: seasons/things/hazard, item: couple, column: 45, motion: waltz, reach: [6, 0],
         period: 4.8}
  Cloakroom:
    route: [3, 6, [9.5, 2], [14, 2], [22.9, 0, 7.8], 27, 40]
    children:
      - {name: TakeOff, scene: seasons/things/decor, column: 17, floor: 2, sprite: seasons/common/marker.svg}
      - {name: TakeOffHint, scene: seasons/things/decor, column: 15, floor: 2, lift: 3,
         text: "Run, and jump at the arrow"}
      - {name: Guard, scene: seasons/things/guard, column: 22.9}
children:
  - {name: Night, scene: seasons/scenery/tanzstunde_s2}
