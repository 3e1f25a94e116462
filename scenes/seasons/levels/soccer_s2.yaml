# Hopping cones, a gust over the stand, a keeper in midfield, and a mascot with a grudge.
name: Soccer
scene: seasons/levels/soccer
season: 2
title: Soccer under floodlights
time_limit: 140
overrides:
  Scenery: {remove: true}
  WarmUp/Cone: {motion: hop, reach: [-3, -2], period: 2.4}
  WarmUp/SecondCone: {motion: hop, reach: [2, -2], period: 2}
  Stands/Defender: {period: 3.2}
  Stands:
    children:
      - {name: Gust, scene: seasons/things/wind, column: 13, floor: 0, lift: 13, size: [22, 4], velocity: [-60, 0]}
      - {name: HighCone, scene: seasons/things/hazard, item: cone, column: 20, motion: hop, reach: [3, -3],
         period: 2.4}
  Midfield/Sweeper: {period: 2.8}
  Midfield/Banana: {item: coffee}
  Midfield:
    children:
      - {name: Keeper, scene: seasons/things/hazard, item: keeper, column: 49, motion: bob, reach: [0, -3.5],
         period: 2.4}
  Flood/Mascot: {fatal: true}
  Flood/Bench: {width: 2}
  Flood/SecondBench: {width: 2, reach: [0, -2]}
  Penalty/Keeper: {period: 1.9}
  Penalty:
    children:
      - {name: Defender, scene: seasons/things/hazard, item: defender, column: 25, motion: patrol, reach: [4, 0],
         period: 2.2}
children:
  - {name: Night, scene: seasons/scenery/soccer_s2}
