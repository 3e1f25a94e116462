role: ko
moves:
  timber:
    steps:
      - {move: me, to: [foe, -26], time: 0.5, pose: run}
      - {impact: plaster, pose: attack}
      - {move: foe, to: [foe, 14, 12], angle: 90, time: 0.8, ease: bounce_out}
      - {move: foe, to: [foe, 0, -12], angle: 0, time: 0, foe_pose: ko}
