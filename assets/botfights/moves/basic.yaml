props:
  fist: oval -9 -8 18 16 main; oval -4 2 9 7 dark; rect -13 -5 5 10 white; line 1,-6 5,-4 light
  palm: |
    oval -10 -6 21 21 main; repeat 4 5 0 rect -9 -19 4 17 main; poly -8,8 -18,-3 -15,-6 -6,1 main
    rect -7 14 15 5 white; line -4,3 0,6 5,3 dark; repeat 4 5 0 rect -8 -18 2 2 light
  finger: "oval -9 -7 17 15 main; rect 0 -7 24 5 main; rect 20 -7 3 2 white; rect -13 -5 5 11 white; line 1,2 6,2 dark"
  lump: "oval -4 -12 9 16 #FF7A8A; rect -2 -10 2 3 white"
  belly: "oval -14 -13 29 27 main; oval -6 -9 17 19 light; rect 5 2 2 2 dark"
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
  headbutt:
    pools: debate
    steps:
      - {move: me, to: [foe, -24], time: 0.35, pose: run}
      - {move: me, to: [me, -8], angle: -45, time: 0.45, pose: idle, sound: slide_up}
      - {move: me, to: [foe, -18], angle: 50, time: 0.08}
      - {impact: bruise, sound: bell, particles: stars, say: MEETING OF MINDS}
      - {prop: lump, held_by: foe, at: [foe, 0, -22]}
      - together:
          - {move: me, to: [me, -34], angle: -15, time: 0.8, ease: elastic_out, pose: hit}
          - {move: foe, to: [foe, 24], angle: 30, time: 0.8, ease: elastic_out}
  slap:
    pools: roast_battle
    steps:
      - {move: me, to: [foe, -34], time: 0.4, pose: stride}
      - {prop: palm, at: [me, -10, -20], pose: windup, sound: pop}
      - {move: palm, to: [me, -28, -16], angle: -60, time: 0.5}
      - {move: palm, to: [foe, -12, -14], angle: 50, arc: 12, time: 0.1, pose: attack}
      - {impact: bruise, sound: splat, say: HOW DARE YOU}
      - repeat: 3
        steps: [{move: foe, to: [foe, 7], scale: [-1, 1], time: 0.1}, {move: foe, scale: [1, 1], time: 0.1}]
  roundhouse:
    steps:
      - {move: me, to: [floor, -10, -18], arc: 8, time: 0.3, pose: block}
      - {move: me, to: [foe, -36, -14], scale: [-1, 1], time: 0.25, pose: kick, sound: whoosh}
      - {move: me, to: [foe, -22, -14], scale: [1, 1], time: 0.12}
      - {impact: bruise, sound: kick, at: [foe, 0, -14]}
      - together: [{move: foe, to: [floor, 145, -40], spin: 360}, {move: me, to: [floor, 20, -18]}]
      - {move: foe, to: [floor, 110, -18], time: 0.6, ease: bounce_out, sound: clang, shake: 1}
  elbow_drop:
    pools: crit
    steps:
      - {move: me, to: [floor, -100, -52], arc: 16, time: 0.45, pose: jump}
      - {wait: 0.5, pose: win, sound: cheer, say: TOP ROPE!}
      - {move: me, to: [foe, -4, -18], arc: 38, angle: 80, time: 0.6, pose: windup, foe_pose: block}
      - {impact: plaster, sound: slam, shake: 3, particles: debris}
      - together:
          - {move: foe, to: [foe, 0, 13], scale: [1.7, 0.25], time: 0.1}
          - {move: me, to: [foe, -4, 2], time: 0.7, ease: bounce_out}
  dropkick:
    steps:
      - {move: me, to: [home, -40], time: 0.35, pose: stride}
      - {move: me, to: [floor, -20, -18], time: 0.25, pose: run, trail: dust}
      - {move: me, to: [foe, -20, -8], arc: 14, angle: -90, time: 0.25, pose: lift}
      - {impact: bruise, sound: kick}
      - together:
          - {move: foe, to: [foe, 80], angle: -25, time: 0.6, ease: expo_out, trail: dust}
          - {move: me, to: [floor, 20, -6], time: 0.6, ease: bounce_out}
      - {wait: 0.4, say: WORTH IT, sound: thud}
  karate_chop:
    pools: math_blitz
    steps:
      - {move: me, to: [foe, -30], arc: 10, pose: block}
      - {prop: palm, at: [foe, -8, -36], angle: 90, scale: [0.5, 1.2], pose: win}
      - repeat: 2
        steps: [{move: palm, to: [foe, -8, -28], time: 0.15}, {move: palm, to: [foe, -8, -55], time: 0.2}]
      - {move: palm, to: [foe, -8, -6], time: 0.06, pose: attack}
      - {impact: plaster, sound: slash, say: DIVIDED BY TWO}
      - {move: foe, to: [foe, 3, 9], scale: [1, 0.5], time: 0.7, ease: elastic_out}
  belly_bump:
    steps:
      - {prop: belly, held_by: me, at: [me, 6, 3], scale: [0.2, 0.2], pose: lift}
      - {move: belly, scale: [1, 1], time: 0.5, ease: elastic_out, sound: slide_up}
      - {repeat: 3, steps: [{move: me, to: [me, 23], arc: 9, angle: -15, time: 0.22, sound: thud}]}
      - {impact: bruise, sound: boing}
      - together: [{move: foe, to: [foe, 46], arc: 40, time: 0.5}, {move: me, to: [me, -20], time: 0.4}]
      - {move: foe, to: [foe, 22], arc: 14, sound: boing}
  nose_boop:
    pools: wild
    steps:
      - {move: me, to: [foe, -50], time: 0.4, pose: stride}
      - {prop: finger, at: [me, 8, -8], pose: attack}
      - {move: finger, to: [foe, -30, -9], time: 0.6}
      - {wait: 0.7, sound: squeak, say: boop}
      - {impact: soot, sound: boom, particles: fire, shake: 3}
      - {move: foe, to: [floor, 130, -18], arc: 60, spin: 1440, time: 0.7, trail: smoke}
  leg_sweep:
    pools: trap_card
    steps:
      - {wait: 0.5, pose: win, say: LOOK UP THERE!}
      - {move: foe, angle: 25, time: 0.25}
      - {move: me, to: [foe, -18, 8], angle: -20, time: 0.2, pose: kick, trail: dust}
      - {move: foe, to: [foe, 0, -20], angle: -90, time: 0.15, sound: whoosh, foe_pose: hit}
      - {wait: 0.4}
      - {move: foe, to: [foe, 0, 32], time: 0.1}
      - {impact: plaster, sound: thud, particles: dust}
      - {wait: 0.4, pose: idle}
  toe_stomp:
    steps:
      - {move: me, to: [foe, -16], time: 0.6, pose: stride, sound: kazoo}
      - {move: me, to: [me, 3], arc: 20, pose: kick}
      - {impact: plaster, at: [foe, -5, 16], sound: crunch, pose: crouch}
      - {repeat: 4, steps: [{move: foe, to: [foe, 12], arc: 16, time: 0.24, foe_pose: kick, sound: squeak}]}
  hundred_fists:
    pools: speed_blitz
    steps:
      - {move: me, to: [foe, -58], time: 0.4, pose: windup, sound: charge}
      - together:
          - {shoot: fist, at: [me, 16, -8], to: [foe, 0, -8], time: 0.14, repeat: 20, gap: 0.05, spread: 14}
          - repeat: 6
            steps:
              - {move: foe, to: [foe, 7, -3], time: 0.09, pose: attack, foe_pose: hit, sound: punch}
              - {move: me, to: [me, 7], time: 0.09, pose: cast}
      - {wait: 0.5, pose: windup, say: 98... 99...}
      - {impact: bruise, pose: attack, shake: 2}
      - {move: foe, to: [floor, 140, -18], spin: 360, time: 0.4}
  thunderclap:
    steps:
      - {move: me, to: [floor, -16, -18], pose: lift}
      - {prop: palm, name: left, at: [foe, -14, -14], alpha: 0}
      - {prop: palm, at: [foe, 14, -14], scale: [-1, 1], alpha: 0}
      - together:
          - {move: left, to: [foe, -44, -14], alpha: 1, time: 0.5}
          - {move: palm, to: [foe, 44, -14], alpha: 1, time: 0.5}
      - together: [{move: left, to: [foe, -9, -12], time: 0.1}, {move: palm, to: [foe, 9, -12], time: 0.1}]
      - {impact: bruise, sound: boom, pose: cast, say: APPLAUSE!}
      - {move: foe, to: [foe, 0, -36], scale: [0.3, 1.5], time: 0.2}
      - {move: foe, to: [foe_home, 30, -8], time: 0.7, ease: sine_in_out, sound: slide_down}
  noogie:
    pools: roast_battle
    steps:
      - {move: me, to: [foe, -14], time: 0.35, pose: run}
      - {move: foe, to: [foe, 0, 4], angle: -55, time: 0.2, pose: cast}
      - {prop: fist, at: [foe, -16, -18], angle: 90}
      - repeat: 6
        steps:
          - {move: fist, to: [fist, 7], time: 0.07, sound: squeak, particles: smoke}
          - {move: fist, to: [fist, -7], time: 0.07}
      - {impact: soot, particles: fire, at: [foe, -10, -12]}
      - {move: foe, to: [floor, -110, -18], angle: 0, time: 0.7, trail: fire, foe_pose: run, say: HOT HOT HOT}
  flying_knee:
    steps:
      - {move: me, to: [me, -16, 3], scale: [1.2, 0.8], time: 0.4, pose: crouch}
      - {move: me, to: [foe, -10, -16], scale: [1, 1], angle: -20, time: 0.22, pose: jump, sound: launch}
      - {impact: bruise, sound: crunch}
      - together:
          - {move: me, to: [foe_home, 60], arc: 30, angle: 0, time: 0.7}
          - {move: foe, to: [foe, -14], arc: 26, spin: 360, time: 0.7}
  hip_check:
    pools: meme_knowledge
    steps:
      - {move: me, to: [foe, -26], time: 0.4, pose: run}
      - {move: me, scale: [-1, 1], time: 0.15, pose: crouch}
      - {repeat: 3, steps: [{move: me, angle: -30, time: 0.1, sound: honk}, {move: me, angle: 0, time: 0.1}]}
      - {move: me, to: [foe, -10], angle: -45, time: 0.07}
      - {impact: bruise, sound: boing, say: REAR ENDED}
      - {move: foe, to: [foe, 66, 12], angle: 90, time: 0.7, ease: bounce_out}
  clothesline:
    steps:
      - {wait: 0.4, pose: win, foe_pose: windup}
      - together:
          - {move: me, to: [floor, -12, -18], pose: attack}
          - {move: foe, to: [floor, 8, -18], foe_pose: run, trail: dust}
      - {impact: bruise, sound: thud}
      - together:
          - {move: me, to: [floor, 70, -18], time: 0.7, ease: quad_out}
          - {move: foe, to: [floor, -10, -6], arc: 20, angle: 810, time: 0.7}
      - {wait: 0.4, pose: win, say: HUNG OUT TO DRY}
  one_inch_punch:
    pools: token_economy
    steps:
      - {move: me, to: [foe, -32], time: 0.5, pose: attack}
      - {zoom: 2, at: [foe, -14, -8], time: 0.6}
      - {move: me, to: [me, 2], time: 0.3, sound: ding}
      - {impact: bruise, sound: boom}
      - together: [{zoom: 1, time: 0.15}, {move: foe, to: [floor, 200, -22], time: 0.15}]
      - {move: foe, to: [floor, -200, -22], time: 0}
      - {move: foe, to: [home, -10, 12], angle: 450, time: 0.8, ease: cubic_out, trail: fire, say: JET LAG}
  hammer_fist:
    steps:
      - {move: me, to: [foe, -30], arc: 14, time: 0.35, pose: lift}
      - {prop: fist, at: [foe, 0, -54], angle: 90, scale: [1.6, 1.6]}
      - repeat: 3
        steps:
          - {move: fist, to: [foe, 0, -30], time: 0.1, pose: attack}
          - {move: foe, to: [foe, 0, 7], time: 0.05, sound: bonk, foe_pose: hit, particles: debris}
          - {move: fist, to: [foe, 0, -58], time: 0.22, pose: lift}
      - {move: fist, to: [foe, 0, -26], time: 0.08, pose: attack}
      - {impact: plaster, sound: clang, say: NAILED IT}
      - {move: foe, scale: [1.4, 0.6], time: 0.5, ease: elastic_out}
  low_five:
    pools: trap_card
    steps:
      - {move: me, to: [floor, -24, -18], pose: win}
      - {prop: palm, at: [me, 14, -34], say: HIGH FIVE!}
      - {move: foe, to: [floor, 10, -36], arc: 12, time: 0.7, foe_pose: win}
      - {move: palm, to: [floor, 10, -10], angle: 90, time: 0.15, pose: crouch}
      - {move: palm, to: [foe, 0, 10], time: 0.1}
      - {impact: bruise, sound: splat, say: TOO SLOW}
      - {move: foe, to: [floor, 76, -18], arc: 55, spin: -360, time: 0.7}
