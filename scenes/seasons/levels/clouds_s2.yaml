# A harder wind, a small unfriendly cloud, and a skylight.
name: Clouds
scene: seasons/levels/clouds
season: 2
title: Clouds by starlight
time_limit: 160
overrides:
  Scenery: {remove: true}
  TakeOff/Bird: {lift: 12, period: 2.6}
  TakeOff/Hint: {remove: true}
  TakeOff/RestHint: {remove: true}
  Thermal:
    children:
      - {name: SecondStorm, scene: seasons/things/hazard, item: storm, column: 6.5, floor: 0, lift: 16, motion: bob,
         reach: [0, 6], period: 4}
  Thunderhead/ThirdStorm: {period: 3}
  Thunderhead/FourthStorm: {period: 3.6}
  Thunderhead:
    children:
      - {name: Backdraught, scene: seasons/things/wind, column: 24, floor: 2, size: [24, 6], velocity: [80, 0]}
  Headwind/Gale: {velocity: [-170, 0]}
  Headwind/Raft: {width: 3}
  Headwind/SecondRaft: {width: 3}
  SunGate/Cloudlet: {fatal: true}
  SunGate:
    detour: [5, 18, [23, 0, 14], 27, Skylight, 27, [33, 0, 18], 36, 40]
    children:
      - {name: Skylight, scene: seasons/things/portal, column: 30.5, floor: 0, lift: 23.5,
         room: seasons/rooms/upperworld, sprite: seasons/clouds/portal.svg, one_shot: false, size: [2.4, 2.5],
         groups: [dance_portals]}
      - {name: Hint, scene: seasons/things/decor, column: 27.5, lift: 4.6, text: "Music, from far above"}
children:
  - {name: Night, scene: seasons/scenery/clouds_s2}
