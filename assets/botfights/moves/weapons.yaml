props:
  handbag: "ring -7 -12 15 16 #8A5A2B; poly -11,-3 11,-3 14,13 -14,13 #B06CFF; rect -2 -1 5 4 gold"
  mint: oval -2 -2 5 5 white
  blower: "oval -10 -6 16 13 #FF8A1F; rect 4 -3 24 5 #55505F; line -6,-9 2,-9 ink"
  leaf: "poly -4,0 0,-3 5,0 0,3 #D9822B"
  mallet: "rect -1 -34 4 38 burlywood; rect -17 -48 35 20 peru; repeat 2 26 0 rect -14 -48 3 20 silver"
  sword: "poly -3,-5 -3,-38 0,-45 3,-38 3,-5 azure; line 0,-7 0,-38 silver; rect -8 -6 17 3 gold; rect -1 -3 3 9 sienna"
  katana: "thick 0,-4 1,-26 6,-46 azure; rect -4 -5 9 2 gold; rect -1 -3 3 11 crimson"
  foil: "line 0,-4 0,-46 white; oval -6 -8 13 6 gold; rect -1 -3 3 7 sienna; oval -1 -48 3 3 red"
  pan: "rect -1 -16 4 20 sienna; oval -13 -40 27 27 #3A4054; oval -8 -33 16 13 white; oval -3 -30 6 6 gold"
  club: "rect -1 -8 3 11 ink; rect 0 -36 2 28 silver; poly -1,-34 -1,-42 12,-42 11,-36 white"
  flag: "rect 0 -42 2 42 white; poly 2,-42 19,-36 2,-30 red; oval -10 -3 22 5 ink"
  swatter: "rect -1 -28 2 31 yellow; rect -11 -52 23 25 hotpink; repeat 5 4 0 repeat 5 0 4 rect -9 -49 2 2 clear"
  umbrella: "oval -22 -40 45 32 purple; rect -23 -24 47 18 clear; thick 0,-24 0,2 -5,4 tan; line 0,-43 0,-25 white"
  broom: "rect -1 -34 3 38 peru; poly -4,-32 4,-32 11,-52 -11,-52 gold; rect -5 -37 11 2 red"
  rug: "rect -30 -5 60 6 crimson; repeat 7 8 0 rect -26 -3 4 2 gold"
  rake: "rect 0 -1 42 3 peru; rect -2 -3 4 6 gray; repeat 3 -3 0 rect 0 -9 2 9 silver"
  chucks: "rect -2 -14 4 17 sienna; line 0,-14 4,-21 10,-22 silver; thick 11,-22 26,-14 sienna"
  flail: |
    rect -1 -14 4 18 sienna; repeat 4 0 -4 ring -1 -18 4 5 silver; oval -8 -45 17 17 slategray
    poly -14,-37 0,-41 14,-37 0,-33 silver; poly 0,-51 4,-37 0,-25 -4,-37 silver; oval -6 -43 13 13 slategray
  lance: "poly 0,-5 52,0 0,5 white; repeat 3 12 0 rect 8 -2 4 5 red; poly -4,-9 4,-3 4,3 -4,9 gold"
  horse: |
    thick -22,14 14,-2 peru; poly 10,0 13,-16 18,-13 30,-5 27,0 19,-3 17,3 white; line 9,-2 11,-15 red; dots 19,-9 ink
  pillow: "poly -13,-32 0,-30 13,-32 11,-16 13,0 0,-2 -13,0 -11,-16 white; repeat 3 7 0 line -7,-28 -7,-4 skyblue"
  brick: "rect -9 -5 19 10 firebrick; repeat 3 5 0 rect -6 -1 3 3 maroon"
  rock: "poly -15,8 -12,-4 -4,-9 9,-7 15,8 gray; poly -10,0 -4,-7 4,-6 darkgray; rect 5 4 8 4 olivedrab"
  chair: "rect -10 -44 21 11 slategray; repeat 2 18 0 rect -10 -34 3 36 silver; rect -11 -24 23 10 slategray"
  spring: "line 0,-6 10,6 20,-6 30,6 40,-6 silver; line 0,6 10,-6 20,6 30,-6 40,6 silver"
  glove: "oval -8 -10 23 21 red; rect -12 -6 6 13 white; oval -4 -13 11 8 crimson; rect 6 -6 3 3 white"
  hook: "thick 0,0 62,0 69,-4 69,-12 62,-16 55,-13 burlywood"
  wrench: "rect -2 -30 6 34 silver; oval -10 -46 22 20 silver; rect -3 -47 8 12 clear; rect -2 -8 6 12 red"
moves:
  tent_peg_mallet:
    pools: crit
    steps:
      - {prop: mallet, held_by: me, at: [me, 12, -8], angle: -40, pose: windup}
      - {move: me, to: [foe, -48], arc: 14, time: 0.45}
      - repeat: 3
        steps:
          - {move: mallet, angle: 75, time: 0.1, pose: cast}
          - {move: foe, to: [foe, 0, 7], time: 0.08, sound: bonk, shake: 1, foe_pose: hit}
          - {move: mallet, angle: -50, time: 0.25, pose: windup}
      - {move: mallet, angle: 100, time: 0.1, pose: cast}
      - {impact: bruise, sound: bell, shake: 2, particles: stars, say: NAILED IT}
      - {move: foe, scale: [1.5, 0.6], time: 0.6, ease: elastic_out}
  sword_in_the_stone:
    pools: riddle
    steps:
      - {prop: sword, at: [floor, -28, -38], angle: 180, pose: cast}
      - {prop: rock, at: [floor, -28, -8]}
      - {repeat: 3, steps: [{move: me, angle: -24, time: 0.18, sound: squeak}, {move: me, angle: 0, time: 0.12}]}
      - together:
          - {move: sword, to: [me, -10, -18], angle: 20, time: 0.25, sound: pop}
          - {move: me, to: [me, -18], pose: win}
          - {move: rock, to: [foe, 0, -22], arc: 56, spin: 540, time: 0.7}
      - {impact: bruise, sound: crunch, say: STILL COUNTS}
      - together: [{move: foe, to: [foe, 19, 11], angle: 90}, {move: rock, to: [floor, 36, -8], time: 0.6}]
  delayed_katana:
    pools: speed_blitz
    steps:
      - {prop: katana, held_by: me, at: [me, 10, 8], angle: -100, pose: crouch}
      - {wait: 0.5, sound: ding}
      - together:
          - {move: me, to: [foe, 46], time: 0.12, trail: glow, sound: slash, pose: attack}
          - {move: katana, angle: 70, time: 0.12}
      - {move: foe, to: [foe, -8], arc: 6, time: 0.4, foe_pose: win}
      - {wait: 0.7, say: THREE... TWO...}
      - {impact: plaster, sound: shatter, particles: debris}
      - {move: foe, to: [foe, 0, 12], scale: [1.2, 0.3], time: 0.6, ease: bounce_out}
  fencing_lesson:
    pools: debate
    steps:
      - {prop: foil, held_by: me, at: [me, 20, -4], angle: 90, pose: attack, say: EN GARDE}
      - {wait: 0.4}
      - repeat: 4
        steps:
          - {move: me, to: [me, 30], time: 0.12, pose: attack, sound: slash}
          - together: [{move: foe, to: [foe, 13], arc: 9, time: 0.18}, {move: me, to: [me, -14], time: 0.18}]
      - {move: me, to: [foe, -58], time: 0.1}
      - {impact: holes, sound: pop, say: I MADE MY POINT}
      - {move: foe, to: [foe, -10, 7], scale: [0.6, 0.6], arc: 40, spin: 720, time: 0.7, sound: kazoo}
  leaf_blower:
    steps:
      - {prop: blower, held_by: me, at: [me, 12], pose: cast, sound: engine, say: "7 A.M., SUNDAY"}
      - together:
          - {shoot: leaf, at: [me, 40], to: [foe_home, 90, -14], spin: 720, repeat: 14,
             gap: 0.07, spread: 12, time: 0.5}
          - {move: me, to: [me, -16], time: 1.3}
          - steps:
              - {move: foe, to: [foe, 16], angle: -35, time: 0.6, foe_pose: run}
              - {move: foe, to: [foe, 10, -16], angle: -90, time: 0.6, foe_pose: lift}
      - {move: foe, to: [floor, 146, -40], spin: 540, time: 0.25}
      - {impact: bruise, sound: thud}
      - {move: foe, to: [floor, 130, -18], time: 0.5, ease: bounce_out}
  frying_pan:
    steps:
      - {prop: pan, held_by: me, at: [me, 14, -4], angle: -30, pose: windup}
      - {move: me, to: [foe, -42], time: 0.4}
      - {move: pan, angle: 75, time: 0.12, pose: attack}
      - {impact: bruise, sound: clang, particles: stars}
      - {move: foe, to: [foe, 0, -2], scale: [1.3, 0.3], time: 0.15}
      - {repeat: 2, steps: [{move: foe, to: [foe], arc: 46, spin: 180, time: 0.5, sound: slide_up, say: OVER EASY}]}
      - {move: foe, to: [floor, 76, -5], arc: 12, sound: splat}
  grandmas_handbag:
    steps:
      - {prop: handbag, held_by: me, at: [me, 16, 6], pose: crouch}
      - {repeat: 4, steps: [{move: me, to: [me, 14], time: 0.12, sound: squeak}, {wait: 0.14}]}
      - {move: handbag, to: [me, -18, -16], angle: -120, time: 0.35, pose: windup, say: IN MY DAY...}
      - {move: handbag, to: [me, 32, -14], angle: 70, arc: 14, time: 0.1, pose: attack}
      - {impact: bruise, sound: clang, shake: 2}
      - together:
          - {shoot: mint, at: [foe, -6, -14], to: [foe, 10, 16], arc: 26, repeat: 6, gap: 0.02, spread: 24, time: 0.6}
          - {move: foe, to: [foe, 60], spin: 360, arc: 18, time: 0.7, say: IT WAS A BRICK}
  nine_iron:
    pools: code_golf
    steps:
      - {prop: flag, at: [floor, 112], behind: true}
      - {prop: club, held_by: me, at: [me, 12, -4], angle: 125, pose: cast}
      - {move: me, to: [foe, -44], time: 0.4, foe_pose: crouch}
      - {move: club, angle: 330, time: 0.6, ease: quad_out, say: FORE!}
      - {move: club, angle: 80, time: 0.1, sound: whoosh}
      - {impact: bruise, sound: bonk}
      - {move: foe, to: [flag, -14, -8], scale: [0.45, 0.45], arc: 60, spin: 720, time: 0.7}
      - {move: foe, to: [flag, 0, -6], spin: 360, time: 0.5, ease: quad_out}
      - {move: foe, to: [flag], scale: [0.05, 0.05], time: 0.2, sound: cheer, pose: win}
  bug_swatter:
    pools: code_golf
    steps:
      - {prop: swatter, held_by: me, at: [me, 14, -4], angle: -20, pose: windup}
      - {move: foe, to: [foe, -10, -36], scale: [0.4, 0.4], time: 0.4, sound: buzz, foe_pose: jump}
      - {move: foe, to: [me, -24, -30], arc: 24, time: 0.4, sound: buzz}
      - together: [{move: foe, to: [floor, 22, -8], arc: 36, time: 0.5}, {move: me, to: [floor, -30, -18], time: 0.5}]
      - {move: swatter, angle: 108, time: 0.1, pose: attack}
      - {impact: splat, sound: splat, say: BUG FIXED}
      - {move: foe, to: [foe, 0, 5], scale: [1.5, 0.15], time: 0.7, ease: elastic_out}
  umbrella_pop:
    steps:
      - {prop: umbrella, held_by: me, at: [me, 10, -10], pose: win}
      - {move: me, to: [me, 18, -34], angle: -12, time: 0.5, sound: slide_up}
      - {move: me, to: [foe, -46], angle: 0, time: 0.6, ease: sine_in_out}
      - {move: umbrella, angle: 90, scale: [0.15, 1], pose: attack}
      - {move: umbrella, scale: [1.2, 1.1], time: 0.08, sound: pop}
      - {impact: bruise, sound: boing, say: BAD LUCK INDOORS}
      - {move: foe, to: [foe, 64], arc: 24, spin: 360, time: 0.6}
  under_the_rug:
    steps:
      - {prop: broom, held_by: me, at: [me, 10, -8], angle: 115, pose: cast}
      - {prop: rug, at: [floor, 105]}
      - {move: me, to: [foe, -52], time: 0.35}
      - repeat: 3
        steps:
          - {move: broom, angle: 140, time: 0.15, sound: whoosh}
          - together:
              - {move: broom, angle: 100, time: 0.2}
              - {move: me, to: [me, 15], time: 0.2}
              - {move: foe, to: [foe, 17], spin: 150, time: 0.2, trail: dust, foe_pose: hit}
      - {move: foe, to: [rug, 0, -2], scale: [0.25, 1], time: 0.2}
      - {impact: soot, sound: thud, particles: dust, say: NOTHING TO SEE HERE}
      - {move: rug, to: [rug, 0, -3], scale: [1, 2], time: 0.6, ease: elastic_out}
  garden_rakes:
    pools: trap_card
    steps:
      - {prop: rake, name: a, at: [floor, 20, -2], scale: [-1, 1], pose: attack}
      - {prop: rake, name: b, at: [floor, 78, -2]}
      - together: [{move: foe, to: [floor, 30, -18], time: 0.5, foe_pose: run}, {move: me, to: [me, -14], time: 0.5}]
      - {move: a, angle: 92, time: 0.1}
      - {move: foe, to: [floor, 70, -18], angle: 15, time: 0.7, foe_pose: hit, sound: bonk, particles: stars}
      - {move: b, angle: -92, time: 0.1}
      - {impact: bruise, sound: bonk, say: I BOUGHT TWO}
      - {move: foe, to: [foe, -20, 11], angle: -90, time: 0.7, ease: bounce_out}
  amateur_nunchucks:
    pools: wild
    steps:
      - {prop: chucks, held_by: me, at: [me, 14, -4], pose: cast}
      - {move: chucks, spin: 1440, time: 0.7, sound: whoosh}
      - {move: me, to: [me, -12], angle: -30, time: 0.4, pose: hit, sound: bonk, particles: stars, foe_pose: win}
      - {remove: chucks}
      - {shoot: chucks, at: [me], to: [foe, 0, -14], arc: 64, spin: 1080, time: 0.7}
      - {impact: bruise, sound: bonk, say: ALL PART OF THE FORM}
      - {move: foe, to: [foe, 13, 10], angle: 90, arc: 16, time: 0.6}
  runaway_flail:
    steps:
      - {prop: flail, held_by: me, at: [me, 6, -14], pose: win}
      - {move: flail, spin: 720, time: 0.6, ease: quad_in, sound: whoosh}
      - together:
          - {move: flail, spin: 1530, time: 0.9}
          - {move: me, to: [foe, -42, -4], arc: 46, time: 0.9, pose: jump, say: HOW DO I LAND, sound: engine}
      - {impact: holes, sound: clang, shake: 2}
      - {move: foe, to: [foe, 57], spin: 720, time: 0.6, ease: quad_out, trail: sparks}
  hobby_horse_joust:
    steps:
      - {prop: horse, held_by: me, at: [me, 4, -1], pose: cast}
      - {prop: lance, held_by: me, at: [me, 12, 2]}
      - {move: me, to: [me, -44], angle: -25, time: 0.6, sound: kazoo, say: "ONWARD, GERALD!"}
      - {repeat: 4, steps: [{move: me, to: [me, 20], angle: 0, arc: 9, time: 0.17, sound: pop}]}
      - {impact: holes, sound: clang}
      - together:
          - {move: me, to: [me, 30], time: 0.7, ease: quad_out}
          - {move: foe, to: [floor, -26, -8], arc: 62, spin: -450, time: 0.7}
  loaded_pillow:
    pools: hallucination
    steps:
      - {prop: pillow, held_by: me, at: [me, 16, -4], pose: windup}
      - {move: me, to: [foe, -40], arc: 20, time: 0.4}
      - repeat: 2
        steps:
          - {move: pillow, angle: 80, time: 0.12, pose: attack, sound: squeak, foe_pose: win}
          - {move: pillow, angle: -40, time: 0.2, particles: confetti, colors: [white]}
      - {shoot: brick, at: [me, -10, -50], to: [pillow, -8, -14], time: 0.5, sound: slide_down, say: EXTRA FIRM}
      - {move: pillow, angle: 85, time: 0.12}
      - {impact: bruise, sound: clang, shake: 2}
      - {move: foe, to: [foe, 22, 11], angle: 90, time: 0.7, ease: bounce_out}
  folding_chair:
    pools: meme_knowledge
    steps:
      - {move: me, to: [floor, -190, -18], time: 0.45, pose: run, say: BACK IN A SEC}
      - {move: foe, to: [floor, 12, -18], time: 0.6, foe_pose: win}
      - {prop: chair, held_by: me, at: [me, 10, -10], angle: -30}
      - {move: me, to: [foe, -40], time: 0.35, trail: dust, sound: roar}
      - {move: chair, angle: 80, time: 0.1, pose: attack}
      - {impact: plaster, sound: clang, shake: 2}
      - {move: foe, to: [foe, 60, 10], angle: 450, time: 0.7, ease: bounce_out, sound: cheer}
  extending_glove:
    steps:
      - {prop: spring, at: [me, 16, -8], scale: [0.2, 1], pose: cast}
      - {prop: glove, at: [me, 32, -8]}
      - together: [{move: spring, scale: [0.9, 1]}, {move: glove, to: [glove, 28], sound: squeak}]
      - {move: foe, to: [foe, -8], angle: -22, time: 0.7, foe_pose: stride, say: LEAN IN A BIT}
      - together: [{move: spring, scale: [1.7, 1], time: 0.08}, {move: glove, to: [glove, 32], time: 0.08}]
      - {impact: bruise, sound: boing, particles: stars}
      - together: [{move: foe, to: [foe, 66], angle: 360, arc: 18, time: 0.6}, {move: me, to: [me, -9], pose: win}]
  stage_hook:
    pools: roast_battle
    steps:
      - {move: me, to: [me, 10], arc: 8, time: 0.4, pose: attack, say: NEXT ACT!}
      - {prop: hook, at: [floor, 240, -24], scale: [-1.6, 1], foe_pose: win}
      - {move: hook, to: [floor, 146, -24], time: 0.9, ease: quad_out, sound: kazoo}
      - {impact: bruise, sound: squeak}
      - together:
          - {move: hook, to: [floor, 290, -24], time: 0.25}
          - {move: foe, to: [floor, 192, -22], angle: 70, time: 0.25, trail: dust}
      - {wait: 0.5, sound: shatter, shake: 2, pose: block}
  percussive_wrench:
    pools: reverse_engineer
    steps:
      - {prop: wrench, held_by: me, at: [me, 14, -2], angle: 20, pose: cast, say: SCREW LOOSE}
      - {move: me, to: [foe, -50], time: 0.5}
      - repeat: 4
        steps:
          - {move: wrench, angle: 70, time: 0.14}
          - together: [{move: wrench, angle: 105, time: 0.16}, {move: foe, spin: 90, time: 0.16, sound: squeak}]
      - {impact: plaster, sound: crunch, particles: debris}
      - {move: foe, to: [foe, 28], spin: -1440, arc: 34, time: 0.8, ease: quad_out, sound: boing}
