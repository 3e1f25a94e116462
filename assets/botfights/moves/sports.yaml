props:
  frisbee: "oval -9 -3 19 6 #FF5C6C; line -4,-1 4,-1 white"
  retriever: |
    oval -16 -7 28 14 #D9A441; oval 8 -14 13 12 #D9A441; rect 18 -9 6 4 #D9A441; oval 7 -13 5 10 #8A5A2B
    thick -12,4 -22,9 #D9A441; thick 8,4 18,9 #D9A441; thick -15,-4 -23,-11 #D9A441; dots 16,-11 23,-9 ink
  bowl: "oval -11 -11 23 23 indigo; repeat 2 5 0 rect -2 -6 2 2 white; rect 1 -1 2 2 white; line -8,2 -5,7 orchid"
  pin: "oval -5 -16 11 17 white; rect -2 -21 5 7 white; oval -3 -27 7 8 white; rect -2 -19 5 2 red"
  stone: "oval -14 -13 29 14 darkgray; rect -13 -7 27 2 gainsboro; rect -7 -15 15 3 red; thick 5,-15 5,-19 -6,-19 red"
  broom: "thick 0,0 14,20 gold; rect 8 19 16 4 navy; repeat 8 2 0 rect 8 23 1 3 wheat"
  hoop: |
    rect 16 -20 4 72 gray; rect 13 -26 4 30 white; repeat 5 5 0 line -11,1 -8,8 -11,15 white
    repeat 2 0 6 line -11,6 11,6 white; rect -14 -2 28 3 orangered
  oar: "thick 0,-8 -14,14 burlywood; poly -12,8 -8,12 -17,24 -23,19 red"
  boat: "poly -38,-6 40,-6 26,6 -28,6 gold; line -32,-2 33,-2 red; repeat 6 12 0 oval -36 4 13 5 dodgerblue"
  racket: |
    thick 0,0 14,0 brown; oval 12 -10 26 21 red; oval 14 -8 22 17 slategray
    repeat 4 4 0 line 19,-6 19,6 white; repeat 3 0 4 line 16,-4 33,-4 white
  tennis: "oval -5 -5 11 11 greenyellow; line -3,-3 0,0 -3,3 white"
  bat: "poly 0,-1 14,-2 36,-5 39,0 36,5 14,2 0,1 burlywood; rect -2 -3 2 6 brown; rect 2 -1 8 3 white"
  baseball: "oval -5 -5 11 11 white; line -3,-3 -1,0 -3,3 red; line 3,-3 2,0 3,3 red"
  football: |
    oval -8 -8 17 17 white; poly 0,-3 3,0 2,3 -2,3 -3,0 ink; repeat 2 11 0 repeat 2 0 9 rect -6 -5 2 2 ink
  goal: |
    repeat 5 6 0 line 0,-48 0,0 silver; repeat 8 0 6 line 0,-44 24,-44 silver; thick -3,0 -3,-49 25,-49 25,0 white
  card: "rect -7 -10 15 21 red; line -5,-8 -5,0 salmon"
  whistle: "rect 0 -3 12 4 silver; oval 6 -3 10 10 silver; dots 8,-2 9,-2 ink"
  hurdle: "repeat 2 22 0 rect -12 -26 3 26 silver; rect -14 -28 29 7 white; repeat 3 10 0 rect -12 -28 5 7 red"
  board: "oval -28 -3 57 8 gold; rect -24 0 49 2 red; poly -22,4 -14,4 -23,10 red"
  wave: |
    poly -45,0 -25,-16 -12,-40 4,-50 22,-46 28,-35 15,-38 10,-24 18,-8 34,0 dodgerblue
    thick -12,-40 4,-50 22,-46 28,-35 white; line -14,-8 -4,-30 4,-38 lightblue
  cue: "poly -20,-2 36,-1 36,1 -20,2 burlywood; rect -20 -2 16 5 maroon; rect 36 -1 3 3 deepskyblue"
  eight: 'oval -10 -10 21 21 #26263A; oval -6 -6 12 12 white; text -3 -6 ink "8"'
  target: "oval -26 -26 53 53 white; oval -20 -20 41 41 dodgerblue; oval -13 -13 27 27 red; oval -6 -6 13 13 gold"
  bow: "thick 0,-18 7,-10 9,0 7,10 0,18 peru; line 0,-18 -4,0 0,18 white"
  arrow: "rect -22 -1 22 2 wheat; poly 0,-1 4,-5 4,4 0,1 red; poly -26,-4 -18,0 -26,4 lime"
  paddle: "rect -2 0 5 12 burlywood; oval -10 -19 21 22 crimson; line -5,-13 -1,-16 pink"
moves:
  bowling_strike:
    steps:
      - {prop: pin, at: [foe_home, 18, 18]}
      - {prop: pin, name: second, at: [foe_home, 31, 18]}
      - {prop: bowl, at: [me, 15, -4], pose: cast}
      - together: [{move: me, to: [me, -20], time: 0.4}, {move: bowl, to: [me, -38], time: 0.4, pose: windup}]
      - together:
          - {move: me, to: [home, 14], time: 0.35, pose: crouch}
          - {move: bowl, to: [foe, -12, 7], arc: -3, spin: 720, time: 0.6, sound: rumble}
      - {impact: bruise, sound: crunch, say: STRIKE!}
      - together:
          - {move: foe, to: [foe, 20, 10], spin: -450, arc: 42, time: 0.8}
          - {move: pin, to: [pin, -50, -4], spin: 630, arc: 60, time: 0.8}
          - {move: second, to: [second, 40, -4], spin: 450, arc: 45, time: 0.8}
          - {move: bowl, to: [bowl, 140], spin: 720, time: 0.7}
  curling_stone:
    steps:
      - {prop: stone, at: [home, 16, 18], pose: crouch}
      - {prop: broom, held_by: me, at: [me, 8, -7], behind: true}
      - {move: me, to: [me, 42], arc: 18, pose: jump}
      - together:
          - {move: stone, to: [foe, -16, 18], time: 1.5, ease: quad_out, sound: freeze}
          - {move: me, to: [foe, 28], time: 1.5, ease: quad_out, pose: cast, say: SWEEP! SWEEEP!}
          - repeat: 7
            steps: [{move: broom, angle: -25, time: 0.1, particles: dust}, {move: broom, angle: 10, time: 0.1}]
      - {wait: 0.3}
      - {impact: plaster, sound: ding}
      - {move: foe, to: [floor, 175, -18], time: 0.4, trail: sparks, sound: launch}
  slam_dunk:
    pools: crit
    steps:
      - {prop: hoop, at: [floor, 92, -52]}
      - {move: me, to: [foe, -22], time: 0.25, pose: run}
      - {move: foe, scale: [0.7, 0.5], time: 0.15, foe_pose: crouch, pose: attack}
      - repeat: 3
        steps: [{move: foe, to: [foe_home, 0, 8], arc: 20, time: 0.24, sound: boing}]
      - together:
          - {move: me, to: [hoop, -24, -6], arc: 18, time: 0.5, pose: lift}
          - {move: foe, to: [hoop, 0, -20], arc: 18, spin: 360, time: 0.5}
      - {move: foe, to: [hoop, 0, 43], time: 0.15}
      - {impact: bruise, sound: slam, shake: 2, say: NOTHING BUT NET}
      - {move: foe, arc: 16, time: 0.5, sound: cheer}
  dry_land_regatta:
    pools: wild
    steps:
      - {move: me, to: [me, -30, -3], scale: [-1, 1], time: 0.25, pose: crouch}
      - {prop: boat, held_by: me, at: [me, 0, 13], sound: splash}
      - {prop: oar, held_by: me, at: [me, 6, 2], say: "ANYONE BEHIND ME?"}
      - repeat: 3
        steps:
          - {move: oar, angle: -70, time: 0.2, pose: cast}
          - together:
              - {move: oar, angle: 0, time: 0.25, pose: windup, sound: splash}
              - {move: me, to: [me, 28], time: 0.25, trail: splash}
      - {impact: bruise, sound: crunch}
      - together:
          - {move: foe, to: [foe, -65, 10], angle: -450, arc: 48, time: 0.7}
          - {move: me, to: [me, 70], time: 0.7}
  tennis_ace:
    steps:
      - {prop: racket, held_by: me, at: [me, 6, -10], angle: -140, pose: windup}
      - {prop: tennis, at: [me, 20, -5]}
      - together:
          - {move: tennis, to: [me, 28, -56], arc: 28, time: 0.7, sound: whoosh}
          - {move: me, to: [me, 4, -24], time: 0.7, ease: back_in}
      - {move: racket, angle: 10, time: 0.08, pose: attack, sound: pop}
      - {move: tennis, to: [foe, -6, -14], time: 0.12, trail: fire}
      - {impact: bruise, sound: bonk, say: NO LOVE FOR YOU}
      - together:
          - {move: foe, to: [foe, 30, 11], angle: 90, time: 0.4}
          - {move: me, to: [home, 14]}
          - {move: tennis, to: [floor, 0, -5], time: 0.8, ease: bounce_out}
  home_run:
    pools: crit
    steps:
      - {prop: bat, held_by: me, at: [me, 4, -4], angle: -130, pose: windup}
      - {move: me, to: [me, -14], angle: -10, time: 0.4}
      - {prop: baseball, at: [foe, -14, -6], foe_pose: attack}
      - {move: baseball, to: [me, 30, -4], arc: 14, time: 0.5, sound: throw}
      - together: [{move: bat, angle: 10, time: 0.08, sound: bonk, pose: attack}, {move: me, angle: 8, time: 0.08}]
      - {move: baseball, to: [foe, -6], time: 0.1, trail: fire}
      - {impact: holes, sound: launch, shake: 2}
      - together:
          - {move: foe, to: [floor, 130, -85], scale: [0.1, 0.1], spin: 900, time: 0.8}
          - {move: baseball, to: [floor, 130, -85], alpha: 0, time: 0.8}
      - {wait: 0.3, particles: stars, at: [foe], sound: ding, pose: win}
  bicycle_kick:
    steps:
      - {prop: goal, at: [floor, 96], behind: true}
      - {prop: football, at: [me, 18, 8], pose: kick}
      - {move: football, to: [me, 14, -48], arc: 24, time: 0.55, sound: kick}
      - {move: me, to: [me, 6, -28], angle: -130, time: 0.25}
      - {move: football, to: [foe, -10], spin: 500, time: 0.15, sound: kick}
      - {impact: bruise, sound: thud}
      - together:
          - {move: foe, to: [goal, 14, -24], angle: 35, time: 0.25}
          - {move: football, to: [goal, 0, -8], time: 0.25}
          - {move: me, to: [home], angle: -360}
      - {move: me, to: [floor, 10, -18], time: 0.7, ease: quad_out, pose: win, say: GOOOOAL!, sound: cheer}
  red_card:
    pools: debate
    steps:
      - {move: foe, to: [me, 32], time: 0.35, foe_pose: attack}
      - {move: me, to: [me, -34, 10], angle: -810, arc: 12, time: 0.7, pose: hit, say: REF! REF!}
      - {prop: whistle, at: [floor, -70, -55], sound: screech}
      - {prop: card, at: [floor, -50, -60]}
      - {move: card, to: [foe, -8, -16], scale: [1.5, 1.5], spin: 360, time: 0.35}
      - {impact: plaster, sound: wrong}
      - {move: foe, scale: [-1, 0.9], angle: 15, time: 0.15}
      - {move: foe, to: [floor, 110, -17], time: 1, foe_pose: stride, pose: win, sound: slide_down}
  last_hurdle:
    steps:
      - {prop: hurdle, at: [floor, 4], pose: crouch, foe_pose: crouch}
      - together: [{move: me, to: [me, -20], time: 0.5}, {move: foe, to: [foe, 40], time: 0.5}]
      - together:
          - {move: me, to: [floor, 70, -18], arc: 56, time: 0.7, pose: kick, sound: pop}
          - {move: foe, to: [hurdle, 14, -30], time: 0.55, foe_pose: run}
      - {impact: plaster, sound: clang, say: OVER. YOU GO OVER.}
      - together:
          - {move: hurdle, to: [hurdle, -40, -12], angle: -450, arc: 20, time: 0.7}
          - {move: foe, to: [floor, -76, -7], angle: -450, time: 0.8, ease: quad_out, trail: dust}
  frisbee_fetch:
    steps:
      - {move: me, to: [me, -10], angle: -15, time: 0.3, pose: windup}
      - {prop: frisbee, at: [me, 18, -6], pose: attack, sound: throw}
      - {move: frisbee, to: [foe, 0, -28], arc: 22, time: 0.7, ease: sine_out}
      - {move: foe, to: [foe, 0, -6], arc: 8, time: 0.45, foe_pose: lift, say: CAUGHT IT!, at: [foe]}
      - {shoot: retriever, at: [home, -110], to: [foe, -10, -8], arc: 44, time: 0.45, pose: crouch, sound: roar}
      - {impact: splat, sound: thud}
      - {remove: frisbee}
      - together:
          - {shoot: retriever, at: [foe, -10, -8], to: [foe_home, 130], time: 0.6}
          - {move: foe, to: [foe_home, 76], angle: 90, time: 0.6, trail: dust, say: GOOD BOY}
  surfs_up:
    pools: survival
    steps:
      - {move: me, to: [floor, -105, -52], time: 0.5, pose: jump, sound: rumble}
      - {prop: wave, held_by: me, at: [me, -26, 52], behind: true, scale: [1.2, 1.2]}
      - {prop: board, held_by: me, at: [me, 4, 19]}
      - together:
          - {move: me, to: [foe, -14, -34], time: 0.8, pose: crouch, trail: splash}
          - {move: foe, scale: [-1, 1], time: 0.4, foe_pose: run}
      - {impact: splat, sound: splash, particles: splash}
      - together: [{move: me, to: [me, 75], time: 0.7}, {move: foe, to: [foe, 85, 6], spin: 810, time: 0.7}]
  trick_shot:
    pools: math_blitz
    steps:
      - {prop: cue, held_by: me, at: [me, 0, 7], pose: crouch, say: CORNER POCKET}
      - {prop: eight, at: [home, 46, 7]}
      - {move: me, to: [me, -14], time: 0.5}
      - {move: me, to: [me, 16], time: 0.08}
      - {move: eight, to: [floor, 60, -95], time: 0.22, sound: pop, foe_pose: crouch}
      - {move: eight, to: [floor, 150, -45], time: 0.22, sound: bonk, foe_pose: win}
      - {move: eight, to: [foe, 12, -14], time: 0.22, sound: bonk}
      - {impact: bruise, sound: bonk, particles: stars}
      - {move: foe, to: [floor, 14, -8], angle: -450, time: 0.7, ease: quad_out}
  bullseye:
    steps:
      - {prop: target, at: [floor, 100, -32], behind: true}
      - {prop: bow, held_by: me, at: [me, 16, -5], pose: cast}
      - {move: me, to: [me, -10], angle: -7, time: 0.6, sound: charge}
      - {shoot: arrow, at: [me, 26, -7], to: [foe, -8, -14], time: 0.14, sound: whoosh}
      - {prop: arrow, held_by: foe, at: [foe, -10, -15]}
      - {impact: plaster, sound: pop}
      - {move: foe, to: [target], time: 0.15, foe_pose: lift}
      - together: [{move: foe, spin: 900, time: 1, ease: quad_out}, {move: target, spin: 900, time: 1, sound: ding}]
  ping_pong:
    pools: speed_blitz
    steps:
      - {prop: paddle, held_by: me, at: [me, 18, -6], pose: attack}
      - {prop: paddle, name: far, at: [floor, 80, -24]}
      - {move: foe, to: [far, -8], scale: [0.6, 0.6], time: 0.3, foe_pose: crouch}
      - repeat: 3
        steps:
          - {move: foe, to: [home, 26, -12], arc: 20, spin: -360, time: 0.25, sound: pop}
          - together: [{move: foe, to: [far, -8], arc: 12, time: 0.22, sound: bonk}, {move: me, arc: 7, time: 0.22}]
      - {impact: bruise, sound: slam, say: MATCH POINT}
      - {move: foe, to: [floor, 30, -11], time: 0.6, ease: bounce_out}
