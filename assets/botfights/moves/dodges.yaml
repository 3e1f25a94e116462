role: dodge
moves:
  duck:
    steps:
      - {move: me, to: [foe, -26], time: 0.25, pose: run}
      - {wait: 0.5, pose: attack, foe_pose: crouch, sound: whoosh, say: MISS!}
