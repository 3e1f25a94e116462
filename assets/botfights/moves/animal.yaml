props:
  hive: oval -11 -13 23 27 goldenrod; repeat 4 0 5 line -9,-7 9,-7 sienna; oval -3 3 7 7 ink
  bee: oval -3 -7 6 6 white; oval -5 -3 11 7 gold; repeat 2 3 0 rect -3 -3 1 7 ink; dots 3,-1 -6,0 ink
  bull: |
    oval -22 -13 38 23 saddlebrown; repeat 2 22 0 thick -14,6 -19,16 sienna; repeat 2 22 0 thick -10,6 -6,16 sienna
    oval 10 -10 17 17 sienna; oval 20 -1 9 7 tan; thick 16,-9 23,-13 27,-19 ivory; rect 20 -5 2 2 red
    line -22,-6 -28,-14 sienna
  hen: |
    oval -9 -6 18 14 white; poly -7,0 -14,-9 -4,-5 white; oval 3 -13 8 11 white; rect 5 -16 5 3 red
    poly 11,-10 15,-8 11,-7 orange; dots 8,-10 ink; repeat 2 5 0 line -2,8 -2,12 0,12 orange
  goose: |
    oval -16 -5 26 14 white; poly -13,0 -21,-7 -6,-4 white; thick 6,0 9,-17 white; oval 6 -22 9 7 white
    poly 15,-22 23,-21 16,-19 22,-16 15,-17 orange; dots 12,-20 ink; repeat 2 6 0 line -6,9 -6,15 -2,15 orange
  fish: oval 4 -7 32 15 steelblue; oval 9 1 23 6 silver; poly 7,0 -4,-8 -4,8 teal; oval 27 -4 5 5 white; dots 29,-2 ink
  cat: |
    oval -12 -6 22 14 orange; oval 4 -13 14 12 orange; repeat 2 7 0 poly 5,-11 7,-18 10,-11 orange
    thick -11,-2 -17,-8 -15,-16 orange; repeat 2 13 0 rect -9 6 3 6 white; dots 9,-8 14,-8 ink
    repeat 3 4 0 line -7,-5 -7,-1 chocolate; dots 12,-5 deeppink
  dot: oval -2 -2 5 5 red
  whale: |
    oval -28 -17 60 34 royalblue; poly -22,6 -38,-10 -44,-20 -35,-16 -28,-22 -30,-10 -18,-8 royalblue
    oval -12 6 38 11 lightblue; oval 16 -6 5 5 white; dots 18,-4 ink; line 14,4 30,2 ink; line 5,-24 10,-18 15,-24 aqua
  skunk: |
    oval -10 -4 22 12 darkslategray; oval 8 -6 11 9 darkslategray; oval -20 -22 13 24 darkslategray
    thick -14,-18 -12,-3 10,-4 white; dots 15,-3 white; dots 19,-1 pink; repeat 2 12 0 rect -6 7 3 4 ink
  stink: oval -10 -6 14 12 yellowgreen; oval -3 -9 14 13 greenyellow; oval -3 -1 12 9 yellowgreen
  goat: |
    oval -15 -7 27 15 ivory; repeat 2 16 0 rect -11 6 3 10 ivory; oval 8 -13 14 10 ivory; dots 16,-10 ink
    thick 13,-13 9,-20 3,-18 peru; poly 16,-4 20,-4 17,4 silver; line -15,-3 -18,-8 ivory
  roo: |
    oval -9 -10 18 26 peru; thick -6,11 -24,19 peru; rect -3 17 17 4 peru; rect -3 10 5 8 peru; oval -2 -22 17 10 peru
    rect -1 -15 7 8 peru; repeat 2 4 0 oval -3 -31 4 11 peru; dots 7,-19 14,-17 ink; oval 0 1 9 10 wheat
    oval 10 -10 10 9 red
  frog: |
    oval -17 -11 34 24 limegreen; repeat 2 12 0 oval -5 -17 10 10 white; repeat 2 12 0 rect 0 -14 3 3 ink
    line 0,-2 16,-2 darkgreen; oval -20 3 17 11 green; oval 0 2 13 9 palegreen; rect 6 11 11 3 green
  tongue: rect 0 -1 50 3 hotpink; oval 46 -3 7 7 hotpink
  crab: |
    oval -11 -5 23 12 red; repeat 2 24 0 oval -17 -15 10 11 red; repeat 2 24 0 rect -13 -16 2 6 clear
    repeat 2 6 0 rect -4 -9 3 4 white; dots -3,-8 3,-8 ink; repeat 4 6 0 line -9,5 -10,10 red
  octopus: |
    oval -13 -18 27 24 mediumorchid; repeat 5 6 0 thick -12,2 -15,10 -11,16 -14,21 mediumorchid
    repeat 2 10 0 oval -8 -8 7 7 white; repeat 2 10 0 rect -5 -6 2 3 ink
  elephant: |
    oval -28 -20 44 33 darkgray; repeat 2 22 0 rect -22 6 10 15 darkgray; oval 8 -22 22 22 darkgray
    oval 2 -21 14 21 gray; thick 28,-10 33,2 39,4 42,-2 darkgray; thick 22,-2 27,5 ivory; rect 22 -15 2 2 ink
  mouse: oval -6 -3 13 7 silver; oval 1 -7 5 5 pink; line -6,1 -13,-3 pink; dots 4,-1 7,0 ink
  shark: |
    oval -26 -10 54 21 slategray; poly -8,-9 -6,-21 6,-9 slategray; poly -22,0 -36,-14 -32,0 -35,10 slategray
    poly 10,2 28,-1 26,7 darkred; repeat 4 4 0 poly 11,2 13,5 14,1 white; rect 15 -5 2 2 ink
  fin: poly -10,0 -7,-16 2,-11 10,0 slategray; line -15,0 14,0 aqua
  sloth: |
    rect -16 -30 4 46 saddlebrown; thick -14,-26 10,-28 saddlebrown; oval 6 -34 12 7 green; thick -6,-4 -8,-27 tan
    oval -9 -6 16 17 tan; thick -2,8 -15,10 tan; oval -7 -18 18 15 tan; oval -4 -15 14 10 ivory
    repeat 2 8 0 rect -4 -13 5 3 saddlebrown; dots -1,-12 6,-12 ink; line 0,-8 3,-7 6,-8 ink
    thick 4,0 22,-5 tan; repeat 2 0 2 line 23,-6 27,-6 ivory
  pecker: |
    oval -6 -5 11 17 navy; oval -3 -12 10 9 white; poly -8,-16 5,-12 -3,-8 red; poly 7,-10 16,-8 7,-6 gold
    dots 3,-9 ink; poly -5,8 -9,18 0,11 navy
  hog: |
    poly -13,7 -17,0 -12,-2 -14,-9 -7,-7 -5,-14 0,-8 5,-13 6,-6 11,-7 9,7 saddlebrown; poly 5,-3 18,4 5,8 wheat
    dots 10,1 18,4 ink; scatter -10 -5 14 11 14 wheat
  sheep: |
    repeat 3 7 0 oval -14 -10 13 13 white; repeat 3 7 0 oval -14 -3 13 11 white; oval 9 -9 10 9 dimgray
    repeat 2 13 0 rect -8 7 3 6 dimgray; dots 15,-6 white
  llama: |
    oval -17 -4 27 16 wheat; rect 3 -24 7 24 wheat; oval 3 -28 15 8 wheat; repeat 2 4 0 rect 3 -34 2 7 wheat
    repeat 2 17 0 rect -14 10 4 12 wheat; rect -10 -4 11 9 crimson; line -10,2 0,2 aqua; dots 11,-26 ink
  spit: oval -5 -3 11 7 lightcyan; line -10,0 -5,0 lightcyan
  eagle: |
    poly 0,0 -30,-16 -24,-3 -6,7 6,7 24,-3 30,-16 saddlebrown; oval -4 -8 11 11 white; poly 6,-5 12,-2 6,0 gold
    dots 3,-4 ink; repeat 2 6 0 thick -3,7 -3,13 gold
  snake: |
    repeat 3 0 6 oval -14 -5 29 8 limegreen; repeat 3 0 6 line -10,0 10,0 yellow; thick -12,-3 -18,-16 limegreen
    oval -22 -22 13 8 limegreen; dots -15,-20 ink; line -9,-18 -4,-18 red
  mole: |
    oval -8 -18 17 26 dimgray; poly 5,-14 15,-10 5,-7 dimgray; oval 13 -12 4 4 pink; dots 3,-13 4,-13 white
    oval -8 -22 17 8 gold; rect -9 -17 21 2 gold; rect 5 -21 3 3 white
    poly -14,8 -7,2 7,2 14,8 saddlebrown; repeat 2 12 0 oval -8 -2 6 5 pink
moves:
  bee_swarm:
    pools: survival
    steps:
      - {prop: hive, at: [me, 14, -14], pose: windup, sound: buzz}
      - {move: hive, to: [foe, 0, -18], arc: 32, spin: 360, time: 0.5, pose: attack}
      - {move: hive, to: [floor, 48, -12], time: 0.3, sound: bonk}
      - together:
          - {move: foe, to: [floor, -110, -18], time: 0.7, foe_pose: run, say: BEEEES!}
          - {move: me, to: [me, 8], arc: 44, time: 0.8, pose: jump}
          - {shoot: bee, at: [hive, 0, -14], to: [floor, -110, -28], scale: [-1, 1], repeat: 16, gap: 0.025,
             spread: 16, time: 0.6}
      - {impact: holes, sound: buzz, particles: stars}
      - together:
          - {move: foe, to: [foe_home, 20], scale: [1.5, 1.2], arc: 50, time: 0.7}
          - {shoot: bee, at: [foe], to: [foe_home, 20], arc: 50, repeat: 10, gap: 0.03, spread: 16, time: 0.7}
  stampede:
    pools: crit
    steps:
      - {wait: 0.5, pose: win, sound: rumble, shake: 1}
      - together:
          - {move: me, to: [me, 6, -56], time: 0.3, pose: jump}
          - {shoot: bull, at: [floor, -190, -18], to: [floor, 190, -18], repeat: 7, gap: 0.13, spread: 5, time: 0.8,
             trail: dust}
          - steps:
              - {wait: 0.45, foe_pose: block}
              - {impact: bruise, sound: slam, shake: 3}
              - {move: foe, to: [foe, 10, 14], scale: [1.6, 0.25], time: 0.15}
      - together:
          - {move: me, to: [home], ease: quad_in}
          - {shoot: hen, at: [floor, -30, -14], to: [floor, 130, -16], time: 0.9, say: WAIT FOR ME!, sound: squeak}
  goose_chase:
    steps:
      - {prop: goose, at: [me, 24, 2], sound: honk, say: HONK.}
      - {move: me, to: [me, -28], arc: 10, time: 0.5, pose: block}
      - repeat: 3
        steps:
          - together:
              - {move: goose, to: [goose, 34], arc: 8, sound: honk}
              - {move: foe, to: [foe, 17], arc: 4, foe_pose: block}
      - {impact: plaster, sound: chomp, particles: debris, colors: [white]}
      - together:
          - {move: goose, to: [goose, -70], time: 0.8, sound: honk}
          - {move: foe, to: [foe, -66, 10], angle: 90, time: 0.8, trail: dust}
  fish_slap:
    pools: debate
    steps:
      - {prop: fish, held_by: me, at: [me, 10, -8], angle: -100, sound: splash, pose: windup}
      - {repeat: 3, steps: [{move: me, to: [me, 19], arc: 9, time: 0.18, sound: squeak}]}
      - repeat: 3
        steps:
          - together:
              - {move: fish, angle: 10, time: 0.1, sound: splat}
              - {move: foe, angle: 20, time: 0.14, foe_pose: hit}
          - together: [{move: fish, angle: -100, time: 0.16}, {move: foe, angle: -10, time: 0.16}]
      - {move: fish, angle: 0, scale: [1.6, 1.6], time: 0.15, pose: attack}
      - {impact: splat, sound: splat, particles: splash, say: I DISAGREE!}
      - {move: foe, to: [foe, 39, 10], angle: 450, arc: 20, time: 0.6}
  laser_cat:
    pools: meme_knowledge
    steps:
      - {prop: cat, at: [me, 22, 6], sound: squeak}
      - {prop: dot, at: [floor, 10, -2], pose: cast, sound: pew}
      - together: [{move: dot, to: [foe, -2, -16], time: 0.6}, {move: me, to: [me, -7], angle: -10, time: 0.6}]
      - {repeat: 3, steps: [{move: cat, arc: 3, time: 0.14}]}
      - {move: cat, to: [foe, -6, -16], angle: -60, arc: 24, time: 0.3, sound: screech}
      - {impact: plaster, sound: slash, particles: debris, colors: [orange]}
      - together:
          - {move: cat, to: [cat, 32, 6], spin: 780, time: 0.7, trail: dust}
          - {move: foe, to: [foe, 26, 11], spin: -450, time: 0.7}
  whale_fall:
    pools: crit
    steps:
      - {move: me, to: [me, -22], time: 0.6, pose: lift, say: "LOOKS LIKE RAIN"}
      - {shoot: spit, at: [foe, 0, -90], to: [foe, 0, -22], angle: 90, time: 0.4, sound: pop}
      - {prop: whale, at: [foe, 0, -130], sound: slide_down}
      - {move: whale, to: [floor, 48, -20], time: 0.5, ease: quad_in, foe_pose: lift}
      - {impact: splat, sound: slam, shake: 3, particles: splash}
      - together:
          - {move: foe, to: [foe, 0, 16], scale: [1.9, 0.12], time: 0.08}
          - {move: me, arc: 28, time: 0.45, pose: jump}
          - {move: whale, scale: [1.2, 0.85], time: 0.9, ease: elastic_out}
  skunk_salute:
    pools: roast_battle
    steps:
      - {prop: skunk, at: [me, 20, 7], sound: pop}
      - {move: skunk, to: [floor, 2, -11], time: 0.4}
      - {move: foe, to: [foe, -10], angle: -18, time: 0.5, say: NICE KITTY}
      - together: [{move: skunk, scale: [-1, 1], time: 0.2}, {move: me, to: [me, -46], pose: run}]
      - {shoot: stink, at: [skunk, 12], to: [foe, 0, -14], repeat: 6, spread: 9, alpha: 0.8, sound: kazoo}
      - {impact: soot, particles: smoke, colors: [greenyellow]}
      - {move: foe, to: [foe, 18, 11], angle: 90, time: 0.7, ease: bounce_out, foe_pose: ko}
  the_goat:
    steps:
      - {move: me, to: [me, 14], arc: 12, time: 0.4, pose: cast}
      - {move: foe, arc: 10, time: 0.6, foe_pose: win, say: "I'M THE GOAT"}
      - {prop: goat, at: [floor, 180, -16], scale: [-1, 1], sound: kazoo}
      - {move: goat, to: [foe, 20, 2], angle: -15, time: 0.4, trail: dust}
      - {impact: bruise, sound: bonk, shake: 2, say: NO. I AM.}
      - together:
          - {move: foe, to: [floor, -96, -7], angle: -810, arc: 48, time: 0.9}
          - {move: me, to: [me, 0, 4], scale: [1.1, 0.75], pose: crouch}
  kangaroo_corner:
    steps:
      - {prop: roo, at: [me, -30, -3], sound: bell, say: TAG!}
      - {move: me, to: [me, -16], time: 0.35, pose: attack}
      - {repeat: 3, steps: [{move: roo, to: [roo, 34], arc: 24, sound: boing}]}
      - repeat: 3
        steps: [{move: roo, to: [roo, 5], time: 0.08, sound: punch}, {move: foe, to: [foe, 5], arc: 3, time: 0.1}]
      - {move: roo, angle: -65, to: [roo, 4, -6], time: 0.2}
      - {impact: bruise, sound: kick, particles: stars}
      - {move: foe, to: [floor, 124, -18], angle: 30, time: 0.6, ease: bounce_out}
  frog_tongue:
    pools: reverse_engineer
    steps:
      - {prop: frog, at: [floor, -16, -21], scale: [1.5, 1.5], sound: boing}
      - {move: me, to: [me, -23], arc: 13, time: 0.5, say: FOUND A BUG}
      - {prop: tongue, at: [frog, 16, -3], scale: [0.1, 1]}
      - {move: tongue, scale: [1, 1], time: 0.2, sound: slide_up}
      - together: [{move: tongue, scale: [0.05, 1]}, {move: foe, to: [frog, 8], scale: [0.2, 0.2], alpha: 0}]
      - {repeat: 3, steps: [{move: frog, arc: 5, time: 0.2, sound: chomp}]}
      - {move: foe, to: [floor, 88, -8], scale: [1, 1], alpha: 1, angle: 450, arc: 20, time: 0.4, say: PTOO!}
      - {impact: splat, sound: splat, particles: splash, colors: [lime]}
      - {wait: 0.4}
  crab_pinch:
    steps:
      - {prop: crab, at: [me, 16, 8], sound: pop}
      - together:
          - {repeat: 6, steps: [{move: crab, to: [crab, 11], arc: 3, time: 0.15, sound: squeak}]}
          - {repeat: 3, steps: [{move: me, to: [me, 8], arc: 3, pose: lift}]}
      - {wait: 0.3}
      - {remove: crab}
      - {prop: crab, held_by: foe, at: [foe, -4, 24]}
      - {impact: plaster, sound: chomp, say: MY TOE!}
      - {move: foe, to: [foe, 8, -12], arc: 64, time: 0.6, sound: screech}
      - {repeat: 2, steps: [{move: foe, to: [foe, 12], arc: 14, time: 0.25, foe_pose: kick}]}
  octopus_hat:
    pools: math_blitz
    steps:
      - {move: me, to: [me, -9], angle: -30, time: 0.4, pose: windup}
      - {shoot: octopus, at: [me, 0, -20], to: [foe, 0, -18], arc: 28, spin: 360, time: 0.5, pose: attack, sound: throw}
      - {prop: octopus, held_by: foe, at: [foe, 0, -18], sound: splat, say: COUNT TO EIGHT}
      - repeat: 4
        steps:
          - {move: foe, to: [foe, -14], angle: -16, time: 0.12, sound: punch}
          - {move: foe, to: [foe, 17], angle: 16, time: 0.12, sound: punch}
      - {impact: soot, sound: splash, particles: splash, colors: [black]}
      - {move: foe, to: [foe, 8, 8], angle: 90, time: 0.5}
  elephant_in_the_room:
    pools: riddle
    steps:
      - {prop: elephant, at: [floor, 98, -21], scale: [-1, 1], behind: true, sound: thud, say: "DON'T MENTION IT"}
      - {move: me, to: [me, 12, 3], time: 0.6, pose: crouch}
      - {prop: mouse, at: [me, 12, 11], sound: squeak}
      - {move: mouse, to: [floor, 20, -4], time: 0.5}
      - {move: elephant, to: [foe, 0, -34], arc: 50, time: 0.6, sound: roar, foe_pose: lift, say: EEK!}
      - {impact: bruise, sound: crunch, shake: 2}
      - together:
          - {move: elephant, to: [elephant, 0, 24], time: 0.7, ease: bounce_out}
          - {move: foe, to: [foe, 0, 14], scale: [1.5, 0.2], time: 0.7, ease: bounce_out}
  floor_shark:
    pools: hallucination
    steps:
      - {prop: fin, at: [floor, -20], sound: rumble}
      - together: [{move: fin, to: [floor, 84], time: 0.6}, {move: me, to: [me, -19], arc: 20, time: 0.4}]
      - {move: fin, scale: [-1, 1], to: [floor, 52], time: 0.5, foe_pose: block, say: "BUT IT'S A FLOOR"}
      - {remove: fin}
      - {prop: shark, at: [foe, 0, 48], angle: -90}
      - {impact: holes, sound: chomp, particles: splash}
      - together:
          - {move: shark, to: [floor, 56, 40], arc: 74, time: 1}
          - {move: foe, to: [foe, 24], arc: 66, spin: 360, time: 1.1}
  sloth_punch:
    pools: speed_blitz
    steps:
      - {prop: sloth, at: [foe, -52, 2], sound: ding, say: WAIT FOR IT}
      - together:
          - {move: sloth, to: [foe, -34, 2], time: 1.7}
          - {move: me, to: [me, -10, 11], angle: -90, time: 1.2, pose: ko}
          - {repeat: 4, steps: [{move: foe, arc: 3, time: 0.4, foe_pose: win}]}
      - {impact: bruise, sound: boom, shake: 3, particles: sparks, say: BOOP.}
      - {move: foe, to: [floor, 140, -60], spin: 720, time: 0.2, trail: fire}
      - {move: foe, to: [floor, 104, -7], spin: 90, time: 0.6, ease: bounce_out}
  woodpecker_drill:
    steps:
      - {prop: pecker, at: [me, 10, -24], pose: lift, sound: squeak}
      - together: [{move: pecker, to: [foe, -14, -32], arc: 20, time: 0.5}, {move: me, to: [me, 21], time: 0.5}]
      - repeat: 7
        steps:
          - {move: pecker, angle: 60, to: [pecker, 0, 2], time: 0.05, sound: bonk, particles: debris}
          - together: [{move: pecker, angle: 0, time: 0.08}, {move: foe, to: [foe, 0, 2], time: 0.08}]
      - {impact: holes, sound: ding, say: HOLLOW!}
      - {move: pecker, to: [floor, 120, -100], time: 0.7}
  hedgehog_cushion:
    pools: trap_card
    steps:
      - {prop: hog, at: [me, 20, 10], pose: crouch, sound: squeak}
      - {move: hog, to: [foe, 22, 10], spin: 720, time: 0.6}
      - {move: me, to: [me, 35], angle: 25, time: 0.5, pose: cast, say: HAVE A SEAT}
      - {move: foe, to: [hog, 0, -12], angle: 20, arc: 10, time: 0.4, foe_pose: crouch}
      - {impact: holes, sound: screech, particles: stars}
      - {move: foe, to: [foe, 0, -120], scale: [0.6, 1.5], time: 0.3, sound: slide_up}
      - {move: foe, to: [floor, 30, -18], scale: [1, 1], angle: 0, time: 0.7, ease: bounce_out}
  counting_sheep:
    pools: math_blitz
    steps:
      - {move: me, to: [me, -11], angle: -8, pose: cast, sound: magic}
      - together:
          - {shoot: sheep, at: [floor, -10, -13], to: [floor, 110, -13], arc: 46, repeat: 3, gap: 0.35, time: 0.6}
          - {move: foe, to: [foe, 0, 10], angle: 90, time: 1.3, ease: quad_in, say: 1... 2... ZZZ}
      - {prop: sheep, at: [floor, -16, -26], scale: [2, 2], sound: boing}
      - {move: sheep, to: [foe, 0, -18], arc: 36, time: 0.55}
      - {impact: bruise, sound: thud, shake: 2, say: OVERFLOW}
      - {move: foe, to: [foe, 0, 4], scale: [0.4, 1.4], time: 0.6, ease: elastic_out}
  llama_drama:
    pools: creative_writing
    steps:
      - {prop: llama, at: [floor, -16, -22], sound: kazoo}
      - {move: me, to: [me, -6], angle: 14, time: 0.6, pose: cast, say: "YOUR REVIEW?"}
      - {move: llama, angle: -25, time: 0.5, sound: charge}
      - {move: llama, angle: 12, time: 0.08}
      - {shoot: spit, at: [llama, 22, -20], to: [foe, -4, -14], time: 0.15, sound: pew}
      - {impact: splat, sound: splat, particles: splash, say: ONE STAR}
      - {repeat: 3, steps: [{move: foe, to: [foe, 18], spin: 120, arc: 7, time: 0.24}]}
  eagle_airlift:
    steps:
      - {move: me, to: [me, 5], arc: 16, time: 0.4, pose: win, sound: screech}
      - {prop: eagle, at: [floor, -130, -100]}
      - {move: eagle, to: [foe, 0, -32], arc: -16, time: 0.5, pose: crouch}
      - together:
          - {move: eagle, to: [eagle, 44, -44], time: 0.6}
          - {move: foe, to: [foe, 44, -44], time: 0.6, foe_pose: run}
      - {wait: 0.35, say: PUT ME DOWN!, at: [foe, 0, 30]}
      - {move: foe, to: [floor, 92, -7], angle: -90, time: 0.3, ease: quad_in, sound: slide_down}
      - {impact: plaster, sound: thud, particles: dust}
      - {move: eagle, to: [eagle, 80, -20], time: 0.5}
  python_squeeze:
    pools: code_golf
    steps:
      - {prop: snake, at: [me, 24, 4], sound: kazoo, say: IMPORT HUG}
      - together:
          - {repeat: 4, steps: [{move: snake, to: [snake, 18], arc: 6, time: 0.2}]}
          - {repeat: 2, steps: [{move: me, angle: 14, time: 0.2}, {move: me, angle: -14, time: 0.2}]}
      - {move: foe, to: [foe, 0, -8], scale: [0.45, 1.5], time: 0.7, sound: squeak, foe_pose: hit}
      - {impact: bruise, sound: pop, particles: stars}
      - {move: foe, to: [floor, 82, -18], scale: [1, 1], arc: 62, spin: 360, time: 0.8}
  mole_whacks_back:
    pools: wild
    steps:
      - {prop: mole, at: [floor, 10, -8], sound: pop, particles: dust}
      - {move: foe, to: [mole, 4, -10], arc: 30, time: 0.4, foe_pose: kick}
      - {move: mole, to: [floor, 70, -8], time: 0.05, sound: pop, say: NOPE}
      - {move: foe, to: [mole, 0, -10], arc: 34, time: 0.55}
      - {move: mole, to: [floor, 36, -14], scale: [1.8, 1.8], time: 0.3, sound: roar, say: MY TURN}
      - {move: mole, angle: 22, time: 0.35, ease: back_in}
      - {impact: bruise, sound: bonk, particles: stars}
      - together: [{move: foe, to: [foe, 4, 19], time: 0.1}, {move: me, to: [me, 10], arc: 19, time: 0.6, pose: win}]
