role: perfect
moves:
  flick:
    steps:
      - {move: me, to: [foe, -26], time: 0.5, pose: run}
      - {impact: plaster, pose: attack}
      - {move: foe, to: [foe_home, 30], arc: 90, spin: 1080, time: 1.2}
