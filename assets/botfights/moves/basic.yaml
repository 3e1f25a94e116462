props:
  fist: oval -9 -8 18 16 main; oval -4 2 9 7 dark; rect -13 -5 5 10 white; line 1,-6 5,-4 light
moves:
  jab:
    pools: speed_blitz
    steps:
      - {move: me, to: [foe, -27], time: 0.22, ease: quad_in, pose: run, sound: whoosh}
      - {wait: 0.12, pose: windup}
      - {impact: bruise, pose: attack, at: [foe, -4, -8]}
      - {move: foe, to: [foe, 14], angle: 12, time: 0.25, ease: quad_out}
  uppercut:
    pools: crit
    steps:
      - {move: me, to: [foe, -18], time: 0.3, pose: run, trail: dust}
      - {move: me, scale: [1.15, 0.85], time: 0.25, pose: crouch, sound: charge}
      - {impact: plaster, pose: win, sound: slam, say: POW!, shake: 2}
      - together:
          - steps:
              - {move: me, to: [me, 6, -34], scale: [1, 1], time: 0.3, ease: quad_out}
              - {move: me, to: [me, 0, 34], time: 0.3, ease: quad_in, pose: jump}
          - {move: foe, to: [foe_home, 44], arc: 70, spin: 720, time: 0.9}
      - {wait: 0.35, foe_pose: ko, particles: dust, at: [foe, 0, 16], sound: thud}
  rocket_punch:
    steps:
      - {wait: 0.35, pose: windup, sound: charge}
      - {move: me, to: [me, -8], time: 0.08, pose: cast, sound: launch}
      - {shoot: fist, at: [me, 24, -4], to: [foe, -10, -8], time: 0.4, ease: quad_in, trail: exhaust}
      - {impact: bruise, sound: boom, particles: fire}
      - together:
          - {move: foe, to: [foe, 48], angle: 25, time: 0.5, ease: cubic_out, trail: dust}
          - {shoot: fist, at: [foe_home, -10, -8], to: [me, 18, -4], arc: 40, spin: -720, time: 0.6}
