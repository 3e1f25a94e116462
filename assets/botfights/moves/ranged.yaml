props:
  sling: "thick 0,8 0,-4 -7,-17 peru; thick 0,-4 7,-17 peru"
  band: "line 0,-3 -30,5 0,1 red"
  stone: "oval -5 -4 11 9 gray; dots -2,-2 -1,-2 white"
  cannon: |
    oval -22 -12 22 22 #3A4054; poly -12,-12 22,-8 22,6 -12,9 #3A4054; rect 20 -10 5 19 slategray
    line -12,-8 17,-6 silver; line -18,-11 -22,-18 wheat; oval -14 0 17 17 peru; ring -11 3 11 11 ink
  ball: "oval -7 -7 15 15 #2A2E3C; rect -3 -4 3 2 white"
  boomerang: "poly -14,7 -2,-8 2,-8 14,7 9,8 0,-1 -9,8 orange; line -8,1 -5,3 red; line 8,1 5,3 red"
  blaster: |
    rect -3 0 5 9 sienna; oval -7 -8 21 11 red; rect 12 -4 14 3 silver; repeat 3 4 0 rect 14 -7 2 9 gold
    poly -6,-6 -9,-14 2,-7 gold; oval 25 -5 5 5 cyan
  pellet: "rect -5 -1 11 3 yellow; rect 2 -1 4 3 white"
  bow: "thick -4,-20 4,-11 6,0 4,11 -4,20 peru; line -4,-20 -9,0 -4,20 white"
  plunger: "rect -22 -1 22 3 burlywood; oval -4 -8 18 17 crimson; rect 6 -9 10 19 clear; rect 5 -9 2 19 darkred"
  arrow: "rect -26 -1 24 2 burlywood; poly -4,-4 3,0 -4,4 silver; poly -30,-4 -22,0 -30,4 red"
  apple: "oval -6 -5 13 12 red; line 0,-5 1,-8 sienna; rect 2 -9 4 2 lime; dots -3,-2 white"
  pistol: "rect -2 -1 6 10 sienna; rect -3 -6 22 6 slategray; oval 1 -7 9 8 silver; rect 16 -8 2 2 silver"
  flag: rect 0 -1 40 2 wheat; rect 6 1 34 14 white; text 8 2 red "BANG!"
  catapult: "rect -24 -7 48 4 sienna; thick -8,-6 2,-22 12,-6 peru; repeat 2 32 0 oval -21 -9 10 10 gray"
  arm: "rect -34 -2 40 4 burlywood; oval -42 -6 16 9 sienna"
  sofa: |
    rect -20 -12 40 18 teal; rect -25 -4 8 14 turquoise; rect 17 -4 8 14 turquoise; rect -17 3 34 7 cadetblue
    line 0,-11 0,9 ink; repeat 2 40 0 rect -22 10 4 3 sienna
  soaker: "rect -3 0 5 9 orange; rect -8 -6 33 7 lime; oval -6 -16 20 10 deepskyblue; rect 24 -5 6 4 orange"
  drop: "oval -6 -3 13 7 deepskyblue; dots 1,-1 2,-1 white"
  plane: "poly -16,-9 17,0 -14,2 white; poly -10,2 17,0 -11,8 silver; line -12,-2 15,0 steelblue"
  straw: "rect 0 -1 28 4 white; repeat 5 6 0 rect 1 -1 2 4 red"
  wad: "oval -3 -3 7 7 white; dots 0,0 1,1 silver"
  shirt: "poly -5,-10 5,-10 15,-4 12,1 8,-1 8,11 -8,11 -8,-1 -12,1 -15,-4 hotpink; text -6 -5 white \"#2\""
  tube: "rect -16 -6 42 12 olivedrab; rect 24 -8 5 16 gold; rect -19 -8 4 16 gray; rect 0 6 4 7 gray"
  rocket: |
    rect -11 -4 20 9 white; poly 9,-4 19,0 9,4 red; poly -15,-10 -5,-4 -5,4 -15,10 red; oval 1 -3 5 5 ink
    poly -15,-3 -23,0 -15,3 orange
  target: "oval -13 -13 27 27 red; oval -9 -9 19 19 white; oval -6 -6 13 13 red; oval -2 -2 5 5 gold"
  dart: "line -6,0 6,0 white; rect -12 -2 10 4 gold; poly -21,-6 -11,0 -21,6 lime"
  machine: "poly -13,0 -9,-22 11,-22 13,0 seagreen; rect 6 -21 17 8 silver; repeat 3 7 0 oval -10 -29 7 7 yellow"
  tennis: "oval -4 -4 9 9 greenyellow; line -2,-3 0,0 -2,3 white"
  snow: "oval -15 -15 31 31 lightblue; oval -15 -15 28 27 white; scatter -8 -8 16 16 9 lightblue"
  net: "repeat 7 6 0 line -18,-24 -18,18 wheat; repeat 8 0 6 line -18,-24 18,-24 wheat"
  bomb: "oval -10 -9 21 21 #2A2E3C; rect -3 -12 6 4 gray; line 0,-12 5,-17 wheat; oval 4 -21 5 5 orange"
  stapler: "rect -8 4 34 4 gray; poly -8,3 -6,-6 24,-12 26,-6 red; line -4,2 24,-4 silver"
  staple: "line 3,-4 -2,-4 -2,4 3,4 white"
  cork: "poly -7,-6 7,-4 7,4 -7,6 burlywood; scatter -5 -3 10 6 6 sienna"
  popgun: "poly -14,-2 4,-3 4,3 -14,8 sienna; rect 3 -3 20 5 gold; poly 20,-3 32,-10 32,9 20,2 gold"
moves:
  slingshot:
    pools: token_economy
    steps:
      - {prop: sling, at: [me, 20, -2], pose: windup}
      - {prop: band, at: [sling, 0, -14], scale: [0.5, 1]}
      - together:
          - {move: me, to: [me, -52], angle: -25, time: 0.8, ease: quad_out, sound: slide_up}
          - {move: band, scale: [2.2, 1], time: 0.8, ease: quad_out}
      - {remove: band}
      - {shoot: stone, at: [sling, 0, -12], to: [foe, 0, -14], time: 0.2, pose: attack, sound: boing}
      - {impact: bruise, sound: bonk, particles: stars}
      - {move: foe, to: [foe, 24], spin: 720, time: 0.7, ease: quad_out}
  cannonball:
    steps:
      - {prop: cannon, held_by: me, at: [me, 24, 1], pose: block, sound: thud}
      - {move: cannon, scale: [0.8, 1.4], time: 0.7, particles: sparks, sound: buzz}
      - together:
          - {move: cannon, scale: [1, 1], time: 0.1, particles: smoke}
          - {move: me, to: [me, -44], ease: quad_out, sound: boom}
          - {shoot: ball, at: [cannon, 24], to: [foe], time: 0.3, trail: smoke}
      - {impact: soot, sound: thud, shake: 2}
      - {move: foe, to: [floor, 145, -40], angle: 80, time: 0.25}
      - {move: foe, to: [floor, 90, -8], angle: -90, time: 0.6, ease: bounce_out}
  boomerang:
    pools: reverse_engineer
    steps:
      - {prop: boomerang, at: [me, -12, -12], pose: windup}
      - {move: me, to: [me, 14], arc: 6, time: 0.3}
      - {move: boomerang, to: [floor, 190, -45], spin: 1080, time: 0.5, pose: attack, foe_pose: crouch, sound: throw}
      - {move: foe, to: [foe, -8], arc: 14, time: 0.7, foe_pose: win, say: WAIT FOR IT...}
      - {move: boomerang, to: [foe, 8, -14], spin: 720, sound: whoosh}
      - {impact: bruise, sound: bonk, particles: stars}
      - {move: foe, to: [foe, -26, 11], angle: -90, time: 0.6, ease: bounce_out}
  swiss_cheese_blaster:
    pools: speed_blitz
    steps:
      - {prop: blaster, held_by: me, at: [me, 17, -3], pose: cast}
      - {wait: 0.4, sound: charge, foe_pose: lift}
      - repeat: 5
        steps:
          - together:
              - {shoot: pellet, at: [blaster, 26, -3], to: [foe], repeat: 2, time: 0.12, spread: 11, sound: pew}
              - {move: me, to: [me, -5], time: 0.1}
              - {move: foe, to: [foe, 4], arc: 5, time: 0.16}
      - {impact: holes, sound: pop, say: VENTILATED}
      - {move: foe, angle: 14, time: 0.7, ease: elastic_out, particles: splash}
  plunger_bow:
    steps:
      - {prop: bow, held_by: me, at: [me, 20, -5], pose: cast}
      - {prop: plunger, at: [me, 30, -7]}
      - together: [{move: plunger, to: [me, 12, -7], time: 0.6, sound: slide_up}, {move: me, angle: -8, time: 0.6}]
      - {move: plunger, to: [foe, -12, -14], time: 0.18, sound: boing}
      - {remove: plunger}
      - {prop: plunger, held_by: foe, at: [foe, -12, -14]}
      - {impact: plaster, sound: squeak, say: UNCLOGGED}
      - repeat: 3
        steps: [{move: foe, to: [foe, 8], angle: 22, time: 0.15}, {move: foe, angle: -14, time: 0.15}]
  apple_shot:
    pools: riddle
    steps:
      - {prop: apple, at: [foe, 0, -28], foe_pose: idle}
      - {prop: bow, held_by: me, at: [me, 20, -5], pose: cast, say: HOLD STILL}
      - {move: me, to: [me, -26], spin: 360, arc: 18, time: 0.7}
      - {shoot: arrow, at: [bow], to: [foe, 0, 4], arc: 14, sound: whoosh}
      - {prop: arrow, held_by: foe, at: [foe, -2, 4]}
      - {impact: holes, sound: boing}
      - {move: foe, to: [foe, 30, 10], angle: 90, time: 0.4}
      - {wait: 0.5, pose: win, say: THE APPLE IS FINE}
      - {move: apple, to: [floor, 48, -6], ease: bounce_out, time: 0.4}
  bang_flag:
    pools: trap_card
    steps:
      - {prop: pistol, held_by: me, at: [me, 17, -3], pose: cast, foe_pose: lift}
      - {move: me, to: [me, 12], time: 0.5}
      - {prop: flag, at: [pistol, 18, -4], sound: kazoo}
      - {move: foe, to: [foe, 10], arc: 9, time: 0.8, foe_pose: win}
      - {move: flag, to: [foe, -38, -14], time: 0.1, sound: launch}
      - {impact: holes, sound: bonk, particles: confetti}
      - {move: foe, to: [foe, 16, 10], angle: 90, time: 0.6, ease: bounce_out}
  sofa_catapult:
    pools: crit
    steps:
      - together: [{prop: catapult, at: [floor, -52]}, {prop: arm, at: [floor, -50, -20]}]
      - {prop: sofa, at: [arm, -32, -17], sound: pop}
      - {move: me, to: [floor, -12, -18], arc: 16, time: 0.5, pose: jump, say: TAKE A SEAT}
      - together:
          - {move: arm, angle: 85, time: 0.4, ease: elastic_out, sound: boing, pose: crouch}
          - {move: sofa, to: [floor, 70, -18], arc: 62, spin: 360, time: 0.9}
          - {move: foe, to: [foe, 22], time: 0.8, foe_pose: run}
      - {impact: plaster, sound: slam, shake: 2, particles: dust}
      - {move: foe, to: [foe, 0, 14], scale: [1.9, 0.2], time: 0.6, ease: elastic_out}
  water_pistol:
    steps:
      - {prop: soaker, held_by: me, at: [me, 16], pose: cast}
      - {repeat: 3, steps: [{move: me, to: [me, 5], arc: 5, time: 0.2, sound: squeak}]}
      - together:
          - {shoot: drop, at: [soaker, 30, -3], to: [foe, 20, -18], repeat: 20, gap: 0.04, time: 0.25, sound: splash}
          - {move: foe, to: [foe, 30, -26], spin: 540, time: 1, ease: quad_in}
      - {impact: splat, sound: zap, particles: splash, say: WARRANTY VOID}
      - {move: foe, to: [floor, 84, -20], time: 0.5, ease: bounce_out}
  paper_squadron:
    pools: creative_writing
    steps:
      - {prop: plane, at: [me, -10, -16], pose: windup}
      - {move: me, to: [me, 9], angle: 12, pose: attack, sound: throw}
      - {move: plane, to: [foe, -20, 14], arc: 36, spin: -360, time: 0.8}
      - {move: foe, to: [foe, -6], arc: 8, foe_pose: win, say: THAT WAS THE SCOUT}
      - {shoot: plane, at: [floor, -170, -70], to: [foe], repeat: 12, spread: 22, time: 0.45, sound: engine}
      - {impact: holes, sound: slash, particles: debris, colors: [white]}
      - {move: foe, to: [foe, 38], scale: [-1, 1], arc: 20, time: 0.5}
  spitball:
    pools: roast_battle
    steps:
      - {prop: straw, held_by: me, at: [me, 7, -12], pose: block}
      - {move: me, to: [me, 0, -9], scale: [1.6, 1.5], time: 0.8, sound: slide_up}
      - together:
          - {move: me, to: [home], scale: [0.7, 1], time: 0.15}
          - {shoot: wad, at: [straw, 30], to: [foe, -4, -14], time: 0.3, sound: pop}
      - {impact: splat, sound: splat, say: SEE ME AFTER CLASS}
      - {repeat: 4, steps: [{move: foe, to: [foe, 11], arc: 7, time: 0.18}]}
  t_shirt_launcher:
    pools: meme_knowledge
    steps:
      - {prop: tube, held_by: me, at: [me, 12, -6], pose: cast, say: FREE MERCH!}
      - {repeat: 2, steps: [{move: foe, to: [foe, -7], arc: 16, foe_pose: lift, sound: cheer}]}
      - together:
          - {shoot: shirt, at: [tube, 28], to: [foe, 0, -12], spin: 360, time: 0.25, sound: launch}
          - {move: me, to: [me, -17], angle: -18, time: 0.2}
      - {prop: shirt, held_by: foe, at: [foe, 0, -12]}
      - {impact: bruise, sound: thud, particles: confetti}
      - {move: foe, to: [floor, 105, -18], angle: 15, time: 0.5, foe_pose: run}
      - {move: foe, to: [floor, 72, -18], angle: -15, time: 0.5}
  clingy_missile:
    pools: crit
    steps:
      - {prop: tube, held_by: me, at: [me, 4, -10], pose: cast}
      - {prop: rocket, at: [tube, 30], sound: launch}
      - together:
          - {move: me, to: [me, -22], time: 0.2}
          - {move: rocket, to: [floor, 130, -22], time: 0.6, trail: exhaust}
          - {move: foe, to: [foe_home], arc: 48, time: 0.6, foe_pose: jump}
      - {move: rocket, to: [rocket, 0, -6], scale: [-1, 1], sound: screech, say: IT LIKES YOU}
      - together:
          - {move: foe, to: [floor, -8, -18], time: 0.6, foe_pose: run}
          - {move: rocket, to: [floor, 2, -20], time: 0.6, trail: exhaust}
      - {remove: rocket, particles: fire}
      - {impact: soot, sound: boom, shake: 3}
      - {move: foe, to: [floor, 36, -8], arc: 60, spin: 810, time: 0.8, trail: smoke}
  pub_darts:
    pools: math_blitz
    steps:
      - {prop: target, held_by: foe, at: [foe, 0, 2], sound: ding}
      - repeat: 3
        steps:
          - {move: me, to: [me, -12], angle: -10, time: 0.22, pose: windup}
          - {shoot: dart, at: [me, 18, -8], to: [foe], arc: 14, time: 0.22, pose: attack, sound: throw}
          - {move: foe, to: [foe, 6], arc: 10, time: 0.16, foe_pose: hit, sound: squeak}
      - {prop: dart, held_by: foe, at: [foe, -4, 2]}
      - {impact: holes, sound: bell, say: ONE HUNDRED AND OWTY}
      - {move: foe, spin: 360, time: 0.6, ease: back_out}
  tennis_machine:
    steps:
      - {prop: machine, at: [floor, -30], sound: engine}
      - {move: me, to: [machine, -2, -46], arc: 20, time: 0.4, pose: crouch}
      - together:
          - {shoot: tennis, at: [machine, 22, -17], to: [foe, 10], repeat: 14, gap: 0.07, arc: 16, spread: 9}
          - {repeat: 6, steps: [{move: foe, to: [foe, 5], spin: 60, time: 0.2, sound: pop, foe_pose: block}]}
      - {impact: bruise, sound: bonk, say: FORTY-LOVE, pose: win}
      - {move: foe, to: [foe, 18, 10], spin: 90, arc: 18, time: 0.5}
  snowball_effect:
    steps:
      - {prop: snow, at: [me, 18, 12], scale: [0.3, 0.3], pose: crouch}
      - {move: me, to: [me, 7], angle: 14, time: 0.3, pose: kick, sound: kick}
      - together:
          - {move: snow, to: [floor, 66, -27], scale: [1.8, 1.8], spin: 720, time: 1.1, sound: rumble}
          - {move: foe, to: [foe, 38], time: 1.1, ease: quad_in, foe_pose: run}
      - {impact: splat, sound: crunch, particles: dust, colors: [white], say: THAT ESCALATED}
      - together:
          - {move: snow, to: [floor, 125, -27], spin: 360, time: 0.6}
          - {move: foe, to: [floor, 125, -58], spin: 540, time: 0.6}
  net_gun:
    steps:
      - {prop: tube, held_by: me, at: [me, 14], pose: cast}
      - {move: me, to: [me, 16], time: 0.4}
      - {shoot: net, at: [tube, 30], to: [foe], arc: 22, spin: 180, time: 0.4, sound: launch}
      - {prop: net, held_by: foe, at: [foe], foe_pose: block}
      - {move: foe, to: [foe, 0, -48], angle: 180, time: 0.6, ease: elastic_out, sound: boing, say: NET LOSS}
      - {move: foe, to: [floor, 52, -22], time: 0.25, ease: quad_in}
      - {impact: plaster, sound: thud, particles: dust}
      - {move: foe, to: [foe, 16, 10], angle: 270, time: 0.4}
  pass_the_bomb:
    pools: debate
    steps:
      - {prop: bomb, at: [me, 16, -8], pose: cast, foe_pose: cast}
      - repeat: 2
        steps:
          - {move: bomb, to: [foe, -16, -8], arc: 22, trail: sparks, sound: throw}
          - {move: foe, to: [foe, -10], time: 0.1}
          - {move: bomb, to: [me, 16, -8], arc: 22, trail: sparks, sound: throw}
          - {move: me, to: [me, 10], time: 0.1}
      - together: [{move: bomb, to: [foe, -12], time: 0.4, say: I INSIST}, {move: me, to: [me, -70], pose: run}]
      - {remove: bomb, particles: fire}
      - {impact: soot, sound: boom, shake: 2}
      - {move: foe, to: [foe, 10], arc: 55, spin: -360, time: 0.7, trail: smoke}
  stapler_drive_by:
    pools: fill_the_blank
    steps:
      - {prop: stapler, held_by: me, at: [me, 14, -4], pose: cast}
      - {move: me, to: [me, -10, -28], angle: 15, time: 0.4, ease: quad_out}
      - together:
          - {shoot: staple, at: [stapler, 22], to: [foe, 40, -8], repeat: 10, spread: 10, sound: chomp}
          - {move: foe, to: [foe, 50, -18], time: 0.8, foe_pose: lift}
      - {impact: holes, sound: clang, say: SEE ATTACHED}
      - together: [{move: foe, angle: 170, time: 0.8, ease: elastic_out}, {move: me, to: [home], angle: 0}]
  cork_blunderbuss:
    pools: wild
    steps:
      - {prop: popgun, held_by: me, at: [me, 14, -2], pose: cast}
      - {prop: cork, at: [popgun, 34]}
      - {move: me, angle: -35, time: 0.4, ease: back_out}
      - {move: cork, to: [floor, 40, -95], spin: 360, time: 0.2, sound: pop, particles: smoke}
      - {move: cork, to: [floor, 150, -40], spin: 360, time: 0.2, sound: ding}
      - {move: cork, to: [floor, -150, -30], spin: 720, sound: ding, pose: crouch, foe_pose: crouch}
      - {move: cork, to: [foe, -6, -14], arc: 40, time: 0.45, sound: ding, foe_pose: win}
      - {impact: bruise, sound: bonk, say: CALCULATED, pose: win}
      - {move: foe, to: [foe, 33, 10], angle: 450, arc: 14, time: 0.6}
