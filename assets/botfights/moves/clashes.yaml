role: clash
props:
  orb: "oval -7 -7 15 15 cyan; oval -4 -4 9 9 white"
moves:
  fist_to_fist:
    steps:
      - {wait: 0.3, pose: windup, foe_pose: windup, sound: charge}
      - together:
          - {move: me, to: [floor, -23, -18], time: 0.2, pose: attack, trail: dust}
          - {move: foe, to: [floor, 23, -18], time: 0.2, foe_pose: attack, trail: dust}
      - {wait: 0.6, at: [floor, 0, -22], particles: sparks, sound: clang, shake: 2}
      - together: [{move: me, to: [home], arc: 14, pose: block}, {move: foe, to: [foe_home], arc: 14, foe_pose: block}]
  crossed_kicks:
    steps:
      - {wait: 0.25, pose: crouch, foe_pose: crouch}
      - together:
          - {move: me, to: [floor, -21, -50], arc: 10, pose: kick, sound: whoosh}
          - {move: foe, to: [floor, 21, -50], arc: 10, foe_pose: kick}
      - {wait: 0.5, at: [floor, 0, -50], particles: stars, sound: kick, shake: 2}
      - together:
          - {move: me, to: [home], spin: -360, time: 0.45, pose: jump}
          - {move: foe, to: [foe_home], spin: 360, time: 0.45, foe_pose: jump}
  even_beams:
    steps:
      - {wait: 0.3, pose: cast, foe_pose: cast, sound: charge}
      - together:
          - {shoot: orb, at: [me, 18, -4], to: [floor, -6, -22], repeat: 6, gap: 0.1, sound: pew}
          - {shoot: orb, at: [foe, -18, -4], to: [floor, 6, -22], repeat: 6, gap: 0.1}
      - {wait: 0.6, at: [floor, 0, -22], particles: glow, sound: boom, shake: 2, pose: block, foe_pose: block}
