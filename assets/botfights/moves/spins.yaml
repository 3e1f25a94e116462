props:
  clay: "oval -12 -18 25 26 #C8703C; rect -5 -25 11 9 #C8703C; rect -8 -27 17 3 #E0905A; line -10,-6 10,-6 #FFE0B8"
  wheel_head: "oval -18 -3 37 7 #8C96AD; rect -3 3 7 6 #55505F"
  door_leaf: "rect -22 -28 45 46 #BFE8FF70; line 0,-28 0,17 gray; rect -23 -31 47 3 #8C96AD; rect 20 -28 3 46 #8C96AD"
  swirl: "ring -24 -6 49 12 white; ring -17 6 35 9 #BFE8FF; ring -19 -17 39 9 #BFE8FF"
  funnel: "poly -26,-40 26,-40 14,-10 3,18 -3,18 -10,-10 #B8C4D8B0; repeat 5 1 10 ring -18 -40 28 7 white"
  screw: "rect -11 -3 23 5 #A8683A; thick 0,2 0,8 -5,12 5,16 -5,20 5,24 0,30 silver"
  boombox: |
    rect -15 -16 31 16 silver; line -9,-16 -9,-21 9,-21 9,-16 gray; repeat 2 17 0 oval -13 -13 10 10 ink
    rect -2 -13 5 4 red
  tutu: "poly -6,0 6,0 18,8 10,7 6,10 0,7 -6,10 -10,7 -18,8 #FF9AD5; rect -6 0 13 2 white"
  rotor: "rect -28 -2 57 3 silver; rect -1 0 3 8 gray; repeat 2 51 0 rect -28 -2 6 3 red"
  hoop: "ring -22 -5 45 11 #FF5CF0; ring -21 -4 43 9 yellow"
  top: "poly -18,0 18,0 0,20 red; oval -18 -6 37 12 gold; rect -10 7 21 3 white"
  washer: |
    rect -23 -28 47 52 white; rect -23 -21 47 1 gray; oval -19 -18 39 39 gray; oval -16 -15 33 33 clear
    repeat 3 6 0 rect 4 -26 3 3 red
  wheel: "ring -28 -28 57 57 gold; ring -27 -27 55 55 gold; line -27,0 27,0 silver; line 0,-27 0,27 silver"
  yoyo: "oval -10 -10 21 21 red; ring -7 -7 15 15 white; rect -2 -2 5 5 gold"
  string: rect 0 0 60 1 white
  record: "oval -30 -6 61 12 #22202C; ring -22 -4 45 8 gray; oval -8 -2 17 4 red"
  key: "rect -10 -1 12 3 gold; oval -20 -11 11 11 gold; oval -20 1 11 11 gold; repeat 2 0 12 rect -16 -7 3 3 clear"
  sails: |
    thick -30,0 30,0 #A8683A; thick 0,-30 0,30 #A8683A; rect 10 2 21 8 white; rect -30 -9 21 8 white
    rect 2 -30 8 21 white; rect -9 10 8 21 white
  barrel: "oval -18 -18 37 37 gray; oval -15 -15 31 31 #A8683A; repeat 3 0 8 line -12,-8 12,-8 #5A3418"
  score: "rect -1 0 2 14 tan; rect -12 -13 25 14 white; text -9 -12 ink \"9.9\""
moves:
  corkscrew_dive:
    pools: crit
    steps:
      - {move: me, to: [foe, 0, -62], arc: 24, time: 0.5, pose: lift, sound: launch}
      - {prop: screw, held_by: me, at: [me, 0, 16]}
      - repeat: 4
        steps:
          - {move: me, to: [me, 0, 3], scale: [-1, 1], time: 0.1, sound: squeak, foe_pose: block}
          - {move: me, to: [me, 0, 3], scale: [1, 1], time: 0.1}
      - {impact: holes, sound: pop, particles: splash, say: UNCORKED!}
      - together:
          - {move: me, to: [home, 20], arc: 30, spin: -720, time: 0.8}
          - {move: foe, arc: 70, time: 0.8, trail: splash}
  breakdance:
    pools: meme_knowledge
    steps:
      - {prop: boombox, at: [floor, -80], sound: buzz}
      - {move: me, to: [me, 14, -2], arc: 16, angle: 180, pose: kick}
      - repeat: 5
        steps:
          - {move: me, to: [me, 6], scale: [-1, 1], time: 0.1, sound: whoosh}
          - {move: me, to: [me, 6], scale: [1, 1], time: 0.1, trail: sparks}
      - {impact: bruise, sound: kick}
      - together: [{move: foe, to: [foe, 52], arc: 22, spin: 720, time: 0.5}, {move: me, angle: 140}]
      - {wait: 0.5, say: SERVED, sound: cheer}
  twister_kick:
    steps:
      - {prop: funnel, held_by: me, at: [me], pose: kick, sound: roar}
      - repeat: 4
        steps:
          - {move: me, to: [me, 30], scale: [-1, 1], time: 0.12}
          - {move: me, to: [me, -10], scale: [1, 1], time: 0.12}
      - {impact: bruise, particles: debris}
      - repeat: 3
        steps: [{move: foe, to: [foe, -44, -9], time: 0.13}, {move: foe, to: [foe, 44, -9], spin: 360, time: 0.13}]
      - {move: foe, to: [foe_home, 50], time: 0.4, ease: bounce_out}
  pirouette:
    pools: creative_writing
    steps:
      - {prop: tutu, held_by: me, at: [me, 0, 3], pose: lift, sound: magic}
      - {repeat: 3, steps: [{move: me, scale: [-1, 1], time: 0.13}, {move: me, scale: [1, 1], time: 0.13}]}
      - {move: me, to: [foe, -20, -8], arc: 30, time: 0.6, pose: kick, trail: stars}
      - {impact: bruise, sound: crunch, say: TUTU MUCH}
      - together: [{move: me, to: [foe_home, -20], angle: 35}, {move: foe, to: [foe, 30, 12], angle: 90, time: 0.7}]
  cartwheel:
    steps:
      - {move: me, angle: -20, pose: lift}
      - {move: me, to: [foe, -16], angle: 720, time: 0.8, sound: whoosh}
      - {impact: bruise}
      - {move: foe, to: [foe, 76], spin: 720, time: 0.7, foe_pose: lift}
      - {prop: score, at: [foe, -11, -36], sound: ding}
      - {wait: 0.5}
  rotor_head:
    steps:
      - {prop: rotor, held_by: me, at: [me, 0, -28], pose: kick, sound: engine}
      - together:
          - repeat: 8
            steps: [{move: rotor, scale: [0.1, 1], time: 0.07}, {move: rotor, scale: [1, 1], time: 0.07}]
          - steps: [{move: me, to: [me, 0, -36], time: 0.6}, {move: me, to: [foe, -22, -16], angle: 25, time: 0.5}]
      - {impact: bruise, say: CLEARED TO LAND}
      - {move: foe, to: [foe, 64], spin: 1080, time: 0.7, ease: quad_out, trail: dust}
  hula_hoop:
    steps:
      - {prop: hoop, at: [me, 0, 4], pose: lift}
      - repeat: 3
        steps:
          - together: [{move: me, angle: 14, time: 0.14}, {move: hoop, to: [me, -9, 4], time: 0.14}]
          - together: [{move: me, angle: -14, time: 0.14}, {move: hoop, to: [me, 9, 4], time: 0.14}]
      - {move: hoop, to: [foe], arc: 44, time: 0.45, sound: throw}
      - {impact: bruise, sound: squeak}
      - together: [{move: hoop, scale: [0.3, 1]}, {move: foe, to: [foe, 0, -9], scale: [0.4, 1.5], time: 0.6}]
  spinning_top:
    steps:
      - {move: me, to: [me, 0, -20], pose: cast, sound: slide_up}
      - {prop: top, held_by: me, at: [me, 0, 18]}
      - repeat: 5
        steps:
          - {move: me, to: [me, 7], scale: [-1, 1], angle: 12, time: 0.1}
          - {move: me, to: [me, 8], scale: [1, 1], angle: -12, time: 0.1}
      - {impact: bruise, sound: clang, particles: sparks}
      - together: [{move: foe, to: [floor, 148, -30], time: 0.2}, {move: me, to: [me, -50], time: 0.2}]
      - {move: foe, to: [floor, 70, -18], spin: -720, time: 0.6, sound: boing}
  spin_cycle:
    pools: wild
    steps:
      - {prop: washer, at: [foe, 0, -110]}
      - {move: washer, to: [foe, 0, -6], pose: cast}
      - {move: foe, to: [foe, 0, -4], scale: [0.7, 0.7], time: 0.1, sound: clang}
      - together:
          - {move: foe, spin: 2160, time: 1.2, ease: quad_in, trail: splash, sound: rumble, shake: 1}
          - {move: me, to: [foe, -36], angle: 15, time: 0.6, pose: idle}
      - {impact: splat, sound: ding}
      - {move: foe, to: [foe, 50, 11], arc: 30, scale: [0.4, 0.4], time: 0.5}
      - {wait: 0.6, say: I SHRANK!, at: [foe]}
  revolving_door:
    steps:
      - {prop: door_leaf, at: [floor, 0, -18], sound: pop}
      - {move: foe, to: [floor, 10, -18], time: 0.4, foe_pose: run, pose: cast, say: AFTER YOU}
      - {move: me, to: [floor, -40, -18], time: 0.15, pose: attack}
      - repeat: 4
        steps:
          - together: [{move: door_leaf, scale: [-1, 1], time: 0.13}, {move: foe, to: [floor, -12, -18], time: 0.13}]
          - together: [{move: door_leaf, scale: [1, 1], time: 0.13}, {move: foe, to: [floor, 12, -18], time: 0.13}]
          - {sound: whoosh}
      - {impact: bruise, particles: stars}
      - {move: foe, to: [foe_home, 56], spin: 720, arc: 14, time: 0.6}
  giant_swing:
    pools: crit
    steps:
      - {move: me, to: [foe, -26], pose: run}
      - {move: foe, angle: 90, time: 0.2, pose: cast, foe_pose: lift}
      - repeat: 4
        steps:
          - {move: foe, to: [me, -28, -4], scale: [1, -1], time: 0.14, sound: whoosh}
          - {move: foe, to: [me, 28, -4], scale: [1, 1], time: 0.14}
      - {move: foe, to: [floor, 145, -62], time: 0.2, pose: win}
      - {impact: plaster, sound: slam, shake: 3}
      - {move: foe, to: [floor, 145, -8], time: 0.8, ease: quad_in, sound: slide_down}
  hamster_wheel:
    pools: token_economy
    steps:
      - {prop: wheel, at: [me, 0, -10], behind: true}
      - {move: wheel, spin: 720, time: 0.8, ease: quad_in, pose: run, sound: squeak}
      - together: [{move: wheel, to: [foe, -24, -10], spin: 360}, {move: me, to: [foe, -24, -8], spin: 360}]
      - {impact: bruise, say: NO BRAKES!}
      - together:
          - {move: wheel, to: [floor, 125, -28], spin: 720, time: 0.7}
          - {move: me, to: [floor, 125, -26], spin: 720, time: 0.7, pose: hit}
          - {move: foe, to: [foe, 6, 15], scale: [1.5, 0.15], time: 0.15}
  yo_yo:
    steps:
      - {prop: yoyo, at: [me, 20, -6], pose: attack}
      - {repeat: 2, steps: [{move: yoyo, arc: -16, spin: 720, time: 0.35, sound: whoosh}]}
      - {prop: string, at: [me, 20, -6], scale: [0.1, 1], behind: true}
      - together: [{move: yoyo, to: [foe, -12, -6], spin: 720}, {move: string, scale: [1, 1]}]
      - {impact: bruise, sound: bonk}
      - together:
          - {move: string, scale: [0.1, 1]}
          - {move: yoyo, to: [me, 20, -6]}
          - {move: foe, to: [me, 34], spin: -360}
      - together: [{move: me, angle: -14, pose: kick}, {move: foe, to: [foe_home, 30], spin: 720, time: 0.5}]
  record_scratch:
    pools: roast_battle
    steps:
      - {prop: record, at: [foe, 0, 17], behind: true}
      - {move: me, to: [foe, -42], time: 0.4, pose: crouch}
      - repeat: 4
        steps:
          - {move: foe, to: [foe_home, 18], scale: [-1, 1], time: 0.16, sound: screech, pose: cast}
          - {move: foe, to: [foe_home, -16], scale: [1, 1], time: 0.1, pose: crouch}
      - {impact: bruise, sound: boom, say: DROP THE BOT, pose: win}
      - {move: foe, to: [floor, -70, -18], arc: 56, spin: -720, time: 0.8}
  pottery_wheel:
    pools: creative_writing
    steps:
      - {prop: wheel_head, at: [foe, 0, 12], behind: true, sound: pop}
      - together: [{move: foe, to: [foe, 0, -8], time: 0.3}, {move: me, to: [foe, -26], time: 0.3, pose: run}]
      - repeat: 4
        steps:
          - {move: foe, scale: [-0.6, 1.2], time: 0.13, pose: cast, sound: whoosh}
          - {move: foe, scale: [0.9, 0.7], time: 0.13, particles: splash, at: [foe], colors: ["#C8703C"]}
      - {prop: clay, at: [foe, 0, 10], scale: [1.3, 1.3], say: ART}
      - {move: me, to: [me, -30], time: 0.5, pose: win}
      - {remove: clay, particles: debris, colors: ["#C8703C"]}
      - {impact: plaster, sound: shatter}
      - {move: foe, to: [foe, 18, 8], scale: [1, 1], arc: 10, time: 0.35}
  wind_up_toy:
    steps:
      - {prop: key, held_by: me, at: [me, -8], behind: true}
      - repeat: 3
        steps: [{move: key, scale: [1, -1], time: 0.12, sound: crunch}, {move: key, scale: [1, 1], time: 0.12}]
      - {repeat: 7, steps: [{move: me, to: [me, 10], arc: 4, time: 0.08, pose: cast, sound: squeak}]}
      - {move: me, angle: 30, time: 0.5, sound: slide_down, foe_pose: win}
      - {move: me, spin: 690, time: 0.2, pose: attack}
      - {impact: bruise, sound: boing}
      - {move: foe, to: [foe, 56], arc: 34, spin: 360, time: 0.5}
  windmill_arms:
    pools: debate
    steps:
      - {prop: sails, held_by: me, at: [me, 4, -10], behind: true, pose: cast}
      - together:
          - {move: sails, spin: 1440, time: 1.3, ease: quad_in, sound: whoosh}
          - {move: me, to: [floor, 50, -18], time: 1.3, say: NOT MY FAULT IF...}
          - {move: foe, to: [foe, 32], time: 1.3, foe_pose: block}
      - {impact: bruise, sound: bonk}
      - together: [{move: sails, spin: 720, time: 0.7}, {move: foe, to: [home], arc: 60, spin: -720, time: 0.7}]
  barrel_tumble:
    steps:
      - {prop: barrel, held_by: me, at: [me], pose: crouch, sound: pop}
      - {move: me, to: [me, -22], spin: -120, time: 0.5, ease: quad_out}
      - {move: me, to: [foe, -20], spin: 840, time: 0.6, ease: quad_in, sound: rumble}
      - {remove: barrel, particles: debris}
      - {impact: plaster, sound: crunch}
      - together: [{move: me, arc: 14, pose: hit}, {move: foe, to: [foe, 28], arc: 52, spin: -360, time: 0.7}]
  triple_axel:
    steps:
      - {move: me, to: [me, -30], angle: 50, time: 0.45, pose: kick, trail: glow, sound: freeze}
      - together:
          - {move: me, to: [foe, -18], arc: 46, angle: 0, time: 0.9, pose: lift}
          - {repeat: 3, steps: [{move: me, scale: [-1, 1], time: 0.15}, {move: me, scale: [1, 1], time: 0.15}]}
      - {impact: plaster, sound: slash, pose: kick}
      - {move: foe, to: [foe, 70, 12], angle: 450, time: 0.7, ease: quad_out, trail: glow}
      - {prop: score, at: [me, 13, -36], pose: win, sound: cheer}
      - {wait: 0.4}
  bot_boomerang:
    steps:
      - {move: me, angle: -40, time: 0.35, pose: kick}
      - {move: me, to: [floor, 150, -50], arc: 30, angle: 1080, time: 0.7, sound: throw, foe_pose: crouch}
      - {wait: 0.45, foe_pose: win, say: HA! MISSED!, at: [foe]}
      - {move: me, to: [foe, 12, -10], spin: 720, sound: whoosh}
      - {impact: bruise, sound: bonk}
      - together:
          - {move: me, to: [home], spin: 720, time: 0.5}
          - {move: foe, to: [foe, -22, 12], angle: -90, time: 0.6, ease: bounce_out}
  dizzy_orbit:
    pools: riddle
    steps:
      - {move: me, to: [foe, -32], pose: run}
      - repeat: 4
        steps:
          - {move: me, to: [foe, 32], arc: 9, scale: [-1, 1], time: 0.14, trail: dust, sound: whoosh}
          - {move: me, to: [foe, -32], arc: -6, scale: [1, 1], time: 0.14}
      - repeat: 2
        steps:
          - {move: foe, to: [foe, 10], angle: 25, time: 0.2, particles: stars, pose: idle}
          - {move: foe, to: [foe, -4], angle: -25, time: 0.2}
      - {move: foe, to: [foe, 10, 12], angle: 90, time: 0.2}
      - {impact: bruise, sound: thud, say: NEVER TOUCHED YOU}
      - {wait: 0.5}
  finger_spin:
    steps:
      - {move: me, to: [foe, -18], pose: run}
      - {move: foe, to: [me, 13, -40], scale: [0.8, 0.8], pose: win, foe_pose: crouch, sound: slide_up}
      - {move: foe, spin: 1800, time: 1, sound: buzz}
      - {move: foe, to: [floor, 110, -12], arc: 30, time: 0.5, pose: cast}
      - {impact: bruise, sound: thud, say: THREE POINTS}
      - {repeat: 2, steps: [{move: foe, to: [foe, 9], arc: 16, time: 0.25, sound: boing}]}
  coin_flip:
    pools: math_blitz
    steps:
      - {move: me, to: [foe, -20, 2], time: 0.4, pose: crouch, say: CALL IT}
      - together:
          - {move: foe, arc: 60, time: 1, pose: win, sound: ding}
          - {repeat: 5, steps: [{move: foe, scale: [1, 1], time: 0.1}, {move: foe, scale: [1, -1], time: 0.1}]}
      - {impact: plaster, sound: clang, say: HEADS!}
      - {move: foe, angle: 20, time: 0.7, ease: elastic_out}
  ballroom_twirl:
    pools: emoji_translate
    steps:
      - together: [{move: me, to: [floor, -12, -18], pose: cast}, {move: foe, to: [floor, 12, -18], foe_pose: cast}]
      - repeat: 3
        steps:
          - {move: foe, scale: [-1, 1], time: 0.15, pose: win, foe_pose: lift, sound: magic}
          - {move: foe, scale: [1, 1], time: 0.15}
      - {move: foe, to: [foe, 6], angle: 65, time: 0.5, pose: cast, say: AND... DIP}
      - {move: me, scale: [-1, 1], time: 0.3, pose: win}
      - {move: foe, to: [foe, 0, 12], angle: 90, time: 0.1}
      - {impact: bruise, sound: thud}
      - {wait: 0.5}
  torpedo_roll:
    steps:
      - {prop: swirl, held_by: me, at: [me], pose: lift}
      - {move: me, to: [me, -26, -8], angle: 90, time: 0.45, sound: charge}
      - repeat: 3
        steps:
          - {move: me, to: [me, 16], scale: [-1, 1], time: 0.08, trail: splash}
          - {move: me, to: [me, 16], scale: [1, 1], time: 0.08}
      - {impact: soot, sound: boom}
      - together: [{move: me, to: [floor, 118, -26]}, {move: foe, to: [floor, 146, -26], scale: [0.4, 1.2]}]
      - {wait: 0.4, shake: 2, sound: clang}
