props:
  pizza: |
    oval -11 -5 23 11 #D9913B; oval -9 -4 19 8 #FFD95A
    rect -6 -2 3 2 #D63A2E; rect 0 -3 3 2 #D63A2E; rect 4 0 3 2 #D63A2E; rect -2 1 3 2 #D63A2E; dots -3,-1 3,2 green
  peel: "poly -9,0 -3,-4 -1,-9 2,-9 3,-4 10,0 4,-1 1,-3 -3,0 #FFE04A; rect -1 -11 2 2 #7A5A1E; dots -8,0 9,0 #C9A020"
  melon: |
    oval -17 -12 35 25 #2E9E48; line -13,-7 -6,-9 6,-9 13,-7 #17632C; line -16,0 16,0 #17632C
    line -13,7 -6,9 6,9 13,7 #17632C; line -9,-5 -2,-6 #8FE08A
  rind: "oval -13 -9 27 18 #2E9E48; rect -13 1 27 9 clear; rect -12 -1 25 3 #FF5C6C; dots -7,0 -1,1 5,0 9,1 ink"
  baguette: oval -4 -5 52 11 peru; oval -2 -5 47 7 burlywood; repeat 5 8 0 line 4,0 8,-4 cornsilk
  pie: poly -14,0 14,0 10,7 -10,7 silver; rect -15 -2 31 3 peru; oval -12 -9 25 9 white; oval -2 -13 5 5 red
  cream: oval -10 -9 21 18 white; rect -7 6 3 8 white; rect 2 6 3 5 white; dots -4,-2 3,-2 ink; oval -3 0 5 5 red
  chili: poly -9,-5 0,-4 7,-2 14,-7 10,3 1,6 -9,3 red; thick -10,-1 -14,-5 green; line -6,-3 1,-2 pink
  flame: poly -16,0 -4,-4 -8,-9 8,-8 14,0 8,8 -8,9 -4,4 orangered; oval -3 -5 14 10 orange; oval 3 -2 7 5 yellow
  donut: |
    oval -23 -23 47 47 peru; oval -20 -21 41 39 hotpink; scatter -14 -16 28 29 30 white
    scatter -14 -16 28 29 20 aqua; oval -9 -9 19 19 peru; oval -7 -7 15 15 clear
  bun: oval -22 -12 45 24 peru; rect -22 3 45 10 clear; scatter -13 -9 26 8 12 cornsilk; rect -23 3 47 3 limegreen
  patty: oval -21 -4 43 10 peru; rect -22 -6 45 5 saddlebrown; poly -22,-8 22,-8 14,-6 8,-1 2,-6 -22,-6 gold
  corn: oval -10 -6 34 13 gold; repeat 7 4 0 line -4,-4 -4,4 goldenrod; poly 2,8 -15,2 -15,-2 2,-8 -6,0 limegreen
  popcorn: oval -5 -3 6 6 white; oval -2 -5 7 6 cornsilk; oval -1 -1 6 6 white; dots 0,0 1,0 orange
  noodle: |
    repeat 3 0 5 line -13,-4 -4,-7 5,-3 13,-6 khaki; repeat 3 0 5 line -13,-3 -4,-6 5,-2 13,-5 gold
  meatball: oval -10 -10 21 21 saddlebrown; scatter -6 -5 13 12 14 peru; oval -7 -10 14 6 red; dots 0,-9 2,-8 lime
  toaster: rect -18 -10 37 20 silver; rect -12 -12 25 3 dimgray; rect 19 -5 4 3 red; line -14,-6 -14,5 white
  toast: rect -7 -5 15 14 peru; oval -9 -9 19 9 peru; rect -5 -6 11 13 wheat; rect -2 -2 5 4 yellow
  soda: rect -12 -6 23 13 crimson; poly 10,-6 21,-2 21,2 10,6 crimson; rect -6 -6 10 13 white; rect 20 -3 3 7 gold
  jelly: |
    poly -24,17 -19,-12 -12,-19 12,-19 19,-12 24,17 lime; repeat 4 8 0 line -12,-14 -12,14 green
    rect -28 17 57 3 white
  cone: |
    poly -7,0 7,0 0,20 burlywood; line -4,3 2,11 peru; line 4,3 -2,11 peru
    oval -8 -12 17 15 pink; oval -7 -22 15 13 aquamarine
  ice: |
    rect -16 -26 33 44 #A0E8FF90; line -12,-12 -4,-22 white
    line -12,-6 1,-22 white
  onion: oval -11 -9 23 20 orchid; poly -4,-8 0,-16 4,-8 orchid; ring -6 -9 13 20 purple; line 0,-12 0,10 purple
  tear: oval -3 -2 7 7 deepskyblue; poly -2,-1 0,-6 2,-1 deepskyblue; dots -1,1 white
  pan: thick 0,0 18,0 saddlebrown; poly 17,-3 49,-3 45,4 21,4 dimgray; line 17,-3 49,-3 silver
  pancake: oval -17 -4 35 9 peru; oval -16 -5 33 7 wheat; oval -9 -5 18 5 chocolate; rect -3 -7 6 3 yellow
  egg: oval -13 -18 27 36 ivory; oval -7 -12 5 8 white; dots 5,3 8,-2 3,9 tan
  fried: oval -14 -5 29 11 white; rect -12 2 5 8 white; oval -5 -8 11 9 orange; dots -2,-6 white
  cheese: |
    oval -17 -17 35 35 firebrick; oval -14 -14 29 29 gold; repeat 2 9 13 oval -9 -9 7 7 darkorange
    oval 4 -7 6 6 darkorange; oval -9 3 4 4 darkorange
  ketchup: rect -8 -6 22 13 red; poly 14,-5 26,0 14,5 white; oval -3 -4 11 9 white; oval 0 -2 5 5 red
  blob: oval -7 -4 15 9 red; dots -3,-2 -2,-2 pink
  gum: oval -15 -15 31 31 hotpink; oval -9 -11 8 6 pink; dots -7,-9 white
  mat: oval -15 -15 31 31 darkgreen; oval -12 -12 25 25 white; rect -5 -5 7 9 salmon; rect 2 -3 4 7 limegreen
  sticks: thick 0,-38 -5,0 firebrick; thick 9,-38 5,0 firebrick
  cake: |
    rect -26 6 53 13 white; rect -18 -6 37 12 pink; rect -10 -16 21 10 white; repeat 9 6 0 oval -26 5 5 5 hotpink
    repeat 3 6 0 rect -7 -22 2 6 deepskyblue; repeat 3 6 0 rect -7 -26 2 3 gold
  pineapple: |
    oval -8 -7 17 21 goldenrod; repeat 3 4 0 repeat 4 0 4 rect -5 -3 2 2 sienna
    poly -3,-6 -9,-16 -2,-12 0,-20 3,-12 9,-16 3,-6 green
  pretzel: |
    repeat 2 1 1 ring -16 -12 20 22 peru; repeat 2 1 1 ring -4 -12 20 22 peru
    thick -11,12 5,-6 chocolate; thick 11,12 -5,-6 chocolate
  pepper: |
    oval -6 -20 13 10 sienna; poly -6,-10 6,-10 4,0 8,14 -8,14 -4,0 sienna
    rect -7 -11 15 2 silver; rect -1 -23 3 3 silver
  teapot: |
    oval -13 -9 27 21 white; thick 11,3 21,-7 white; ring -20 -6 11 13 white
    oval -3 -13 7 5 royalblue; rect -12 0 25 3 royalblue
  sausages: repeat 5 12 0 oval 0 -3 13 7 indianred; repeat 5 12 0 line 4,-2 8,-2 pink
  carrot: |
    poly -9,-5 -9,5 19,0 darkorange; thick -10,0 -17,-5 limegreen
    thick -10,0 -17,4 limegreen; line -3,-3 -3,0 sienna
  cookie: |
    oval -22 -22 45 45 burlywood; repeat 3 12 -3 rect -15 -6 5 4 saddlebrown
    repeat 3 10 -2 rect -11 11 4 4 saddlebrown
  taco: |
    oval -24 -20 49 38 limegreen; repeat 5 8 0 oval -19 -18 6 6 red; oval -24 -14 49 44 gold; rect -25 11 51 20 clear
    scatter -16 -6 32 15 16 peru
moves:
  pizza_throw:
    pools: meme_knowledge
    steps:
      - {prop: pizza, at: [me, 0, -28], pose: lift}
      - repeat: 2
        steps: [{move: pizza, to: [me, 0, -28], arc: 22, spin: 360, time: 0.36, sound: whoosh}]
      - {move: pizza, to: [me, -16, -10], time: 0.14, pose: windup}
      - {move: pizza, to: [foe, -7, -14], angle: 800, arc: 6, time: 0.25, pose: attack, sound: throw}
      - {impact: splat, sound: splat, particles: splash, colors: ["#D63A2E", "#FFD95A"], say: DELIVERED!}
      - {move: pizza, to: [foe, -9, 8], time: 0.7, ease: quad_in}
  banana_slip:
    pools: trap_card
    steps:
      - {prop: peel, at: [me, 16, -2], pose: attack, sound: throw}
      - {move: peel, to: [floor, 4], arc: 26, spin: 360, time: 0.45}
      - {wait: 0.25, pose: win, say: COME AT ME}
      - {move: foe, to: [floor, 8, -18], time: 0.4, foe_pose: run}
      - together:
          - {move: foe, to: [floor, -8, -6], arc: 42, angle: 450, time: 0.65, foe_pose: hit, sound: slide_up}
          - {move: peel, to: [floor, 70], arc: 30, spin: 540, time: 0.65}
      - {impact: plaster, sound: thud, particles: stars}
      - {wait: 0.5}
  watermelon_smash:
    pools: crit
    steps:
      - {prop: melon, held_by: me, at: [me, 0, -34], pose: lift, sound: pop}
      - repeat: 3
        steps:
          - {move: me, to: [me, 11], angle: 9, time: 0.14}
          - {move: me, to: [me, 11], angle: -9, time: 0.14}
      - {zoom: 1.5, at: [foe, -10, -10], time: 0.25}
      - {move: melon, to: [me, 32, -24], arc: 12, time: 0.16, ease: quad_in, pose: cast}
      - {remove: melon, particles: debris, colors: ["#2E9E48", "#FF5C6C", "#FF5C6C"]}
      - {impact: splat, sound: splat, shake: 2}
      - {prop: rind, held_by: foe, at: [foe, 0, -20]}
      - {move: foe, to: [foe, 0, 6], scale: [1.3, 0.7], time: 0.5, ease: elastic_out}
  baguette_duel:
    pools: debate
    steps:
      - {prop: baguette, held_by: me, at: [me, 12, -4], angle: -70, pose: win, say: EN GARDE!}
      - {move: baguette, angle: 0, time: 0.5, pose: attack, sound: slash}
      - repeat: 3
        steps:
          - {move: me, to: [me, 19], arc: 5, time: 0.16, sound: whoosh}
          - {move: foe, to: [foe, 10], arc: 8, time: 0.14, foe_pose: block}
      - {move: me, to: [foe, -52], angle: 10, time: 0.1}
      - {impact: bruise, sound: crunch, particles: debris, colors: [wheat], say: LE PAIN!}
      - {move: foe, to: [foe, 22, 10], angle: 90, arc: 14, time: 0.5}
  custard_pie:
    pools: trap_card
    steps:
      - {prop: pie, at: [me, 16, -8], pose: windup}
      - {move: pie, to: [floor, 130, -50], angle: 90, time: 0.4, pose: attack, foe_pose: crouch, sound: throw}
      - {move: foe, to: [foe, -8], arc: 12, time: 0.6, foe_pose: win, say: MISSED ME!}
      - {move: me, to: [me, -14, 3], time: 0.15, pose: crouch}
      - {move: pie, to: [foe, 5, -14], angle: -90, time: 0.2, sound: whoosh}
      - {remove: pie}
      - {prop: cream, held_by: foe, at: [foe, 0, -14]}
      - {impact: splat, sound: splat, particles: splash, colors: [white]}
      - {move: foe, to: [foe, -26, 6], angle: -60, time: 0.7, ease: bounce_out}
  chili_breath:
    pools: roast_battle
    steps:
      - {prop: chili, at: [me, 22, -26], pose: lift}
      - {move: chili, to: [me, 6, -12], arc: 14, time: 0.5}
      - {remove: chili, sound: chomp, say: MILD.}
      - {wait: 0.4, pose: idle}
      - {repeat: 3, steps: [{move: me, to: [me, -4], arc: 10, time: 0.13, trail: smoke, pose: hit, sound: squeak}]}
      - {shoot: flame, at: [me, 20, -12], to: [foe, 0, -8], repeat: 7, spread: 5, pose: cast, sound: roar}
      - {impact: soot, particles: fire}
      - {repeat: 3, steps: [{move: foe, to: [foe, 15], arc: 22, time: 0.24, trail: fire, foe_pose: run}]}
  donut_roll:
    steps:
      - {prop: donut, at: [floor, -18, -110], sound: slide_down}
      - {move: donut, to: [floor, -18, -23], time: 0.5, ease: bounce_out}
      - {move: me, to: [me, 7], angle: -15, pose: kick, sound: kick}
      - {move: donut, to: [foe, 0, -5], spin: 250, time: 0.4, ease: quad_in}
      - {impact: splat, particles: confetti, say: HOLE IN ONE}
      - together:
          - {move: donut, to: [floor, 108, -23], spin: 720, time: 0.9, ease: quad_out}
          - {move: foe, to: [floor, 108, -23], spin: 720, time: 0.9, ease: quad_out}
  burger_stack:
    steps:
      - {prop: patty, at: [me, 20, 12], pose: kick, sound: kick}
      - together:
          - {move: patty, to: [foe, 0, 13], time: 0.45}
          - {move: foe, to: [foe, 0, -2], arc: 36, angle: 90, time: 0.6, foe_pose: hit}
      - {prop: bun, at: [foe, 0, -95]}
      - {move: me, to: [floor, 0, -18], arc: 10, time: 0.35, pose: lift}
      - {move: bun, to: [foe, 0, -10], time: 0.2, ease: quad_in, pose: cast}
      - {impact: splat, sound: splat, particles: splash, colors: [red, gold], say: "FRIES WITH THAT?"}
      - {move: foe, scale: [0.6, 1.3], time: 0.8, ease: elastic_out}
  popcorn_gun:
    pools: speed_blitz
    steps:
      - {prop: corn, held_by: me, at: [me, 18, -4], pose: cast, sound: charge}
      - {move: corn, scale: [1.3, 1.3], time: 0.5, trail: smoke}
      - together:
          - {shoot: popcorn, at: [me, 36, -4], to: [foe, 12, -6], repeat: 16, spread: 11, time: 0.2}
          - {repeat: 8, steps: [{move: me, to: [me, -3], arc: 2, time: 0.12, sound: pop}]}
          - {repeat: 5, steps: [{move: foe, to: [foe, 4], arc: 6, time: 0.21, foe_pose: block}]}
      - {impact: holes, particles: debris, colors: [white, gold]}
      - {move: foe, to: [foe, 9, 9], angle: 80, time: 0.5, ease: bounce_out}
  spaghetti_yoyo:
    steps:
      - {shoot: noodle, at: [me, 14], to: [foe], repeat: 6, pose: attack, sound: whoosh}
      - {prop: noodle, held_by: foe, at: [foe, 0, 2], foe_pose: hit}
      - together:
          - {move: foe, to: [floor, -10, -18], spin: -720, time: 0.6, sound: slide_up, say: SLUUURP}
          - {move: me, to: [me, -18], angle: -25, time: 0.6, pose: windup}
      - {prop: meatball, at: [foe, 0, -100]}
      - {move: meatball, to: [foe, 0, -26], time: 0.35, ease: quad_in}
      - {impact: splat, sound: bonk, particles: splash, colors: [red]}
      - {move: meatball, to: [floor, 50, -10], arc: 30, spin: 400, time: 0.6}
  toaster_eject:
    pools: reverse_engineer
    steps:
      - {prop: toaster, at: [foe, 0, 8], sound: clang}
      - {move: foe, to: [foe, 0, -8], scale: [0.7, 0.8], arc: 24, time: 0.4, foe_pose: jump}
      - {move: me, to: [floor, 12, -18], time: 0.3, pose: run}
      - {move: me, angle: -12, time: 0.7, pose: idle, sound: buzz, particles: smoke, at: [foe]}
      - {impact: soot, sound: ding, say: "YOU'RE TOAST"}
      - together:
          - {move: foe, to: [floor, 96, -10], scale: [1, 1], arc: 76, spin: 450, time: 0.9, trail: smoke}
          - {shoot: toast, at: [toaster], to: [me, 0, -14], arc: 55, spin: 360, time: 0.9}
  soda_rocket:
    steps:
      - {prop: soda, held_by: me, at: [me, 14, -2], pose: cast}
      - repeat: 4
        steps: [{move: soda, to: [me, 14, -14], time: 0.08, sound: squeak}, {move: soda, to: [me, 14, 4], time: 0.08}]
      - {move: soda, to: [me, -10, 6], angle: 180, time: 0.25, say: UH OH}
      - {move: me, to: [floor, -60, -74], spin: -360, time: 0.4, trail: splash, colors: [tan], sound: launch}
      - {move: me, to: [foe, -14, -8], angle: -310, time: 0.25, trail: splash, colors: [tan], pose: hit}
      - {impact: splat, sound: splash}
      - {move: foe, to: [foe, 37, 9], angle: 95, arc: 10, time: 0.6, ease: quad_out}
  jelly_rebound:
    pools: wild
    steps:
      - {prop: jelly, at: [me, 32, -2], alpha: 0.85, sound: splat, pose: win}
      - {move: me, to: [me, -16, 2], time: 0.4, pose: crouch}
      - {move: foe, to: [jelly, 22], time: 0.4, foe_pose: run, trail: dust}
      - together: [{move: jelly, scale: [0.4, 1.3], sound: squeak}, {move: foe, to: [jelly, 6], foe_pose: attack}]
      - together:
          - {move: jelly, scale: [1, 1], time: 0.5, ease: elastic_out, sound: boing}
          - {move: foe, to: [floor, 128, -44], spin: 360, time: 0.35, foe_pose: hit}
      - {impact: plaster, sound: slam, particles: stars}
      - {move: foe, to: [floor, 96, -18], time: 0.6, ease: bounce_out}
  brain_freeze:
    pools: riddle
    steps:
      - {prop: cone, at: [me, 18, -14], pose: cast, say: FREE SAMPLE}
      - together: [{move: cone, to: [floor, 6, -28], time: 0.5}, {move: foe, to: [floor, 20, -18], arc: 9, time: 0.5}]
      - {repeat: 3, steps: [{move: foe, arc: 4, time: 0.15, sound: chomp}]}
      - {remove: cone}
      - {prop: ice, held_by: foe, at: [foe]}
      - {impact: plaster, sound: freeze, particles: glow, colors: [aqua]}
      - {move: me, to: [foe, -28], time: 0.45, pose: stride}
      - {move: foe, to: [floor, 112, -18], time: 0.8, ease: quad_out, pose: attack, sound: ding}
  onion_tears:
    pools: creative_writing
    steps:
      - {prop: onion, at: [floor, 12, -11], sound: pop}
      - {move: me, to: [onion, -20, -7], arc: 30, time: 0.45, pose: windup}
      - {move: onion, scale: [1.4, 0.6], time: 0.2, pose: attack, sound: slash, particles: smoke, colors: [plum]}
      - {move: foe, angle: -15, time: 0.4, foe_pose: block, say: SO MANY LAYERS}
      - together:
          - {shoot: tear, at: [foe, -4, -14], to: [foe, -30, 16], arc: 22, repeat: 9, sound: splash}
          - {shoot: tear, at: [foe, 4, -14], to: [foe, 34, 16], arc: 22, repeat: 9}
      - {move: foe, to: [foe, 15, 11], angle: -450, arc: 28, time: 0.5, sound: slide_up}
      - {impact: splat, sound: splash, particles: splash}
  pancake_flip:
    steps:
      - {prop: pan, held_by: me, at: [me, 10, 10], pose: cast, sound: clang}
      - together: [{move: me, to: [foe, -43], trail: dust}, {move: foe, to: [foe, 0, -2], arc: 18, angle: 90}]
      - repeat: 2
        steps: [{move: foe, arc: 44, spin: 180, time: 0.5, sound: whoosh, foe_pose: hit}]
      - together: [{move: foe, to: [foe, 0, 15], arc: 62, time: 0.6}, {move: me, to: [me, -26], time: 0.4, say: OOPS}]
      - {impact: bruise, sound: splat}
      - {prop: pancake, at: [foe, 0, -6]}
      - {move: foe, scale: [0.3, 1.2], time: 0.5, ease: elastic_out}
  sunny_side_down:
    steps:
      - {prop: egg, at: [me, 0, -40], pose: lift, sound: pop}
      - {move: me, scale: [1.2, 0.8], time: 0.35}
      - together:
          - {move: egg, to: [floor, 74, -55], arc: 55, spin: 360, time: 0.9, sound: throw}
          - {move: me, to: [me, 9], scale: [1, 1], arc: 14}
          - steps: [{move: foe, to: [foe, -22], time: 0.4, foe_pose: run}, {move: foe, to: [floor, 74, -18], time: 0.4}]
      - {remove: egg, particles: debris, colors: [ivory]}
      - {prop: fried, held_by: foe, at: [foe, 0, -22]}
      - {impact: splat, sound: crunch, say: "YOLK'S ON YOU"}
      - {move: foe, to: [foe, 0, 4], scale: [1.1, 0.8], time: 0.7, ease: bounce_out}
  cheese_chase:
    pools: survival
    steps:
      - {prop: cheese, at: [me, 26, 1], sound: thud}
      - {move: me, to: [me, -12], angle: -20, time: 0.4, pose: windup}
      - together:
          - {move: cheese, to: [floor, 190, -17], spin: 900, time: 0.8, pose: kick, sound: rumble}
          - {move: foe, to: [floor, 220, -18], time: 0.7, foe_pose: run, trail: dust}
      - {impact: bruise, sound: crunch, shake: 2, at: [floor, 150, -20]}
      - {move: me, angle: 0, time: 0.5, pose: block, say: NOT GOUDA}
      - {move: foe, to: [floor, 60, -6], angle: -450, arc: 45, time: 0.6, foe_pose: hit}
  ketchup_clog:
    pools: fill_the_blank
    steps:
      - {prop: ketchup, held_by: me, at: [me, 18, -10], pose: cast}
      - {repeat: 3, steps: [{move: me, arc: 6, time: 0.2, sound: squeak}]}
      - {move: foe, to: [me, 56], angle: -18, time: 0.5, foe_pose: stride, say: LET ME LOOK}
      - {move: ketchup, scale: [1.1, 1.8], time: 0.4, sound: charge}
      - {impact: splat, sound: splat, particles: splash, colors: [red]}
      - together:
          - {shoot: blob, at: [me, 42, -10], to: [floor, 100, -26], repeat: 10, gap: 0.04, spread: 5}
          - {move: foe, to: [floor, 104, -18], angle: 40, time: 0.4}
          - {move: me, to: [me, -33], time: 0.6, ease: quad_out}
  bubblegum_balloon:
    pools: wild
    steps:
      - {prop: gum, at: [me, 12, -11], scale: [0.2, 0.2], sound: chomp}
      - together:
          - {move: gum, to: [foe, -6, -6], scale: [1.9, 1.9], alpha: 0.7, time: 0.9, sound: slide_up}
          - {move: me, angle: -22, scale: [0.8, 1.1], time: 0.9}
      - together: [{move: gum, to: [gum, -14, -46], time: 0.8}, {move: foe, to: [foe, -20, -50], spin: 180, time: 0.8}]
      - {remove: gum, sound: pop, particles: splash, colors: [hotpink]}
      - {move: foe, to: [floor, 28, -22], time: 0.3, ease: quad_in}
      - {impact: splat, sound: thud, particles: stars}
      - {wait: 0.4}
  sushi_roll:
    steps:
      - {move: me, to: [floor, 86, -18], arc: 50, spin: 360, time: 0.55, pose: jump, sound: slash}
      - {prop: mat, held_by: foe, at: [foe, 0, 4]}
      - {move: foe, to: [floor, -6, -19], spin: -720, time: 0.6, foe_pose: crouch, sound: whoosh}
      - {prop: sticks, held_by: foe, at: [foe, 0, -8], sound: ding}
      - {move: foe, to: [foe, 0, -36], time: 0.6, say: TOO RAW}
      - {move: foe, to: [foe, 0, 36], time: 0.14}
      - {impact: splat, sound: splat, particles: debris, colors: [white, salmon]}
      - {wait: 0.4}
  surprise_cake:
    pools: crit
    steps:
      - {prop: cake, at: [me, 0, -1], sound: kazoo}
      - {move: me, scale: [0.5, 0.5], time: 0.15, pose: crouch}
      - together: [{move: cake, to: [floor, 2, -19], time: 0.6}, {move: me, to: [floor, 2, -16], time: 0.6}]
      - {move: foe, to: [foe, -12], angle: -16, arc: 8, time: 0.7, foe_pose: win, say: "FOR ME?"}
      - {move: me, to: [foe, -14, -28], scale: [1, 1], time: 0.15, pose: kick}
      - {impact: splat, sound: slam, particles: confetti, shake: 2, say: SURPRISE!}
      - together:
          - {move: foe, to: [floor, 100, -7], angle: 450, arc: 36, time: 0.8}
          - {move: me, to: [cake, 0, -34], arc: 20, time: 0.5, pose: win}
  pineapple_grenade:
    steps:
      - {prop: pineapple, at: [me, 10, -12], pose: windup, sound: ding}
      - {move: pineapple, to: [foe, -14, -6], arc: 34, spin: 360, time: 0.5, pose: attack, sound: throw}
      - {move: pineapple, to: [me, 14, -6], arc: 16, time: 0.35, foe_pose: cast, say: NO THANKS}
      - {move: pineapple, to: [foe, -10, -6], arc: 8, time: 0.25, say: I INSIST}
      - {move: me, to: [me, -30, 9], angle: -90, arc: 14, time: 0.4, pose: block}
      - {remove: pineapple, particles: debris, colors: [gold, green]}
      - {impact: soot, sound: boom, particles: fire, shake: 2}
      - {move: foe, to: [foe, 6], arc: 64, spin: -360, time: 0.8, trail: smoke}
  pretzel_twist:
    pools: code_golf
    steps:
      - {move: me, to: [foe, -22], arc: 6, time: 0.4, pose: run}
      - repeat: 3
        steps:
          - {move: foe, scale: [-0.6, 1.3], spin: 120, time: 0.15, pose: cast, sound: squeak}
          - {move: foe, scale: [1.2, 0.6], time: 0.15, pose: windup}
      - {move: foe, scale: [0.6, 0.6], time: 0.1}
      - {prop: pretzel, held_by: foe, at: [foe], scale: [2.2, 2.2]}
      - {impact: plaster, sound: crunch, particles: debris, colors: [white], say: "SALTY?"}
      - together: [{move: me, to: [me, -34], time: 0.8, pose: win}, {move: foe, to: [foe, 13], arc: 9, time: 0.4}]
  pepper_sneeze:
    steps:
      - {move: me, to: [foe, -34], time: 0.35, pose: stride}
      - {prop: pepper, at: [foe, -12, -44], angle: -25, pose: lift, say: SAY WHEN}
      - {repeat: 4, steps: [{move: pepper, arc: 4, time: 0.16, sound: crunch, particles: dust, colors: [black]}]}
      - {move: foe, angle: 28, scale: [0.9, 1.3], time: 0.6, sound: slide_up, say: AH... AH...}
      - {impact: bruise, sound: boom, particles: smoke, say: CHOO!}
      - together:
          - {move: foe, to: [floor, 120, -18], scale: [1, 1], spin: -750, arc: 18, time: 0.7, ease: quad_out}
          - {move: me, to: [me, -25], angle: -18, time: 0.4, pose: block}
  spill_the_tea:
    pools: roast_battle
    steps:
      - {prop: teapot, at: [me, 16, -14], pose: cast, sound: ding}
      - together:
          - {move: teapot, to: [foe, -22, -48], time: 0.6}
          - {move: me, to: [me, 26], angle: 20, time: 0.6, say: SO I HEARD...}
      - {move: teapot, angle: 55}
      - {shoot: tear, at: [teapot, 18, 12], to: [foe, 0, -20], repeat: 8, time: 0.15, sound: splash}
      - {impact: splat, sound: screech, particles: smoke, colors: [white]}
      - {repeat: 4, steps: [{move: foe, to: [foe, 7], arc: 17, time: 0.2, trail: smoke, foe_pose: jump}]}
  sausage_nunchucks:
    steps:
      - {prop: sausages, held_by: me, at: [me, 10, -8], angle: -90, pose: win}
      - together: [{move: sausages, spin: 1080, time: 0.8, sound: whoosh}, {move: me, to: [floor, -8, -18], time: 0.8}]
      - {move: me, angle: -25, time: 0.35, pose: hit, sound: bonk, particles: stars, say: OW}
      - together: [{move: me, angle: 8, time: 0.2, pose: attack}, {move: sausages, spin: 80, time: 0.2}]
      - {impact: bruise, sound: splat, say: THE WURST!}
      - {move: foe, to: [foe, 31], scale: [-1, 1], arc: 15, spin: 360, time: 0.7}
  carrot_and_stick:
    pools: token_economy
    steps:
      - {prop: carrot, at: [foe, -24, -28], angle: 90, sound: magic, pose: cast}
      - repeat: 3
        steps:
          - together:
              - {move: carrot, to: [carrot, -20], arc: 18, time: 0.35}
              - {move: foe, to: [foe, -20], arc: 16, time: 0.35, foe_pose: lift, sound: boing}
      - {move: me, to: [foe, -22], angle: -15, time: 0.4, pose: windup, say: NOW THE STICK}
      - {prop: baguette, held_by: me, at: [me, 6, -10], angle: 5}
      - {impact: bruise, sound: bonk, pose: attack}
      - {move: foe, to: [floor, 72, -18], spin: 360, arc: 26, time: 0.6}
  accept_cookies:
    pools: crit
    steps:
      - {move: me, to: [me, 18], time: 0.6, pose: cast, sound: ding, say: "ACCEPT COOKIES?"}
      - {move: foe, to: [foe, 17], time: 0.4, foe_pose: block, sound: wrong}
      - {shoot: cookie, at: [foe, 0, -110], to: [foe, 0, -16], scale: [0.4, 0.4], repeat: 8, spread: 18, sound: crunch}
      - {prop: cookie, at: [foe, 0, -120]}
      - {move: cookie, to: [foe, 0, -12], time: 0.25, ease: quad_in}
      - {impact: bruise, sound: slam, shake: 2, particles: debris, colors: [tan], say: ACCEPT ALL}
      - together: [{move: foe, to: [foe, 0, 13], scale: [1.6, 0.25], time: 0.1}, {move: me, arc: 12}, {wait: 0.7}]
  taco_tuesday:
    steps:
      - {move: me, to: [me, 16], arc: 15, time: 0.6, pose: win, say: "IT'S TUESDAY"}
      - {prop: taco, at: [me, 26, 6], sound: pop, pose: cast}
      - repeat: 3
        steps:
          - together:
              - {move: taco, to: [taco, 27], arc: 14, time: 0.28, sound: chomp}
              - {move: foe, to: [foe, 9], arc: 5, time: 0.28, foe_pose: block}
      - {move: foe, to: [taco, 0, -10], angle: -90, arc: 26, time: 0.35, foe_pose: hit}
      - {impact: splat, sound: crunch, particles: debris, colors: [gold, limegreen]}
      - {move: taco, scale: [1.2, 0.9], time: 0.6, ease: elastic_out}
