props:
  hole: |
    oval -19 -19 39 39 blueviolet; oval -16 -16 33 33 orange; oval -14 -14 29 29 black
    thick -28,6 -22,-12 -8,-19 violet; thick 28,-6 22,12 8,19 violet
  whip: |
    thick 6,0 16,-9 28,-9 40,5 51,6 60,-3 magenta; line 6,0 16,-9 28,-9 40,5 51,6 60,-3 white; rect -3 -2 10 5 silver
  beam: "rect 0 -7 60 15 dodgerblue; rect 0 -4 60 9 cyan; rect 0 -1 60 3 white"
  eyes: "repeat 2 0 4 rect 0 -3 60 2 red"
  orb: "oval -12 -12 25 25 dodgerblue; oval -9 -9 19 19 cyan; oval -5 -5 11 11 white"
  cloud: "oval -26 -6 26 15 slategray; oval -14 -14 28 22 slategray; oval 2 -7 25 16 slategray; rect -18 6 38 3 dimgray"
  bolt: "poly -2,0 10,0 3,17 10,17 -7,50 -2,25 -9,25 yellow; line 3,2 -3,21 white"
  rug: "rect -24 -3 48 4 crimson; repeat 6 8 0 rect -22 -2 4 2 gold"
  spark: "poly -10,0 -2,-7 -1,-2 10,-4 2,6 1,1 yellow"
  gun: "rect -3 0 5 9 gray; oval -6 -8 20 11 limegreen; rect 12 -4 9 3 silver; poly 18,-2 26,-11 26,7 silver"
  loop: "ring -4 -12 9 25 lime; ring -3 -11 7 23 white"
  ice: "rect -17 -27 35 45 #9FE8FFB0; line -13,-12 -4,-23 white; line -13,-5 2,-23 white; rect -17 -27 35 2 white"
  flake: "line -6,0 6,0 white; line -3,-6 3,6 white; line -3,6 3,-6 white"
  magnet: |
    oval -12 -15 34 31 red; rect 5 -15 18 31 red; oval -3 -6 20 13 clear; rect 6 -6 18 13 clear
    repeat 2 0 22 rect 18 -15 7 9 silver
  fork: "rect -14 -1 20 2 silver; rect 5 -4 2 8 silver; repeat 3 0 3 rect 6 -4 8 1 silver"
  bulb: "oval -10 -14 21 21 yellow; rect -4 5 9 9 silver; line -4,9 4,9 gray; line -4,-4 0,3 4,-4 orange"
  lens: "thick -12,12 -24,24 sienna; oval -15 -15 31 31 gold; oval -12 -12 25 25 lightblue; line -7,-2 -2,-8 white"
  sun: "poly 0,-18 16,10 -16,10 orange; poly 0,18 16,-10 -16,-10 orange; oval -11 -11 23 23 yellow"
  ray: "poly -10,0 10,0 0,34 #FFF07ACC"
  dot: "oval -3 -2 7 5 red"
  wall: "rect -8 -48 17 48 firebrick; repeat 6 0 8 line -8,-47 8,-47 tan; repeat 3 0 16 line 0,-47 0,-40 tan"
  battery: "rect -16 -8 31 17 white; rect 15 -3 3 7 white; rect -14 -6 27 13 ink"
  level: "rect 0 -5 25 11 lime"
  bubble: "ring -27 -27 55 55 cyan; ring -26 -26 53 53 white; line -17,-10 -10,-18 white"
  coil: "rect -9 -5 19 5 gray; rect -3 -34 7 30 peru; repeat 6 0 4 rect -5 -31 11 2 orange; oval -12 -44 25 11 silver"
  prism: "poly 0,-14 14,11 -14,11 lightcyan; line 0,-9 -8,8 white"
  rainbow: |
    poly 0,0 60,-15 60,-8 red; poly 0,0 60,-8 60,-2 orange; poly 0,0 60,-2 60,4 yellow; poly 0,0 60,4 60,10 lime
    poly 0,0 60,10 60,16 dodgerblue
  bar: rect -24 -9 49 18 navy; text -21 -8 white "LOADING"; rect -21 4 40 3 lime
  satellite: "repeat 2 32 0 rect -26 -5 21 10 royalblue; rect -6 -8 13 15 gold; poly -8,13 0,6 8,13 silver"
  arrow: "poly 0,-18 13,-3 5,-3 5,16 -5,16 -5,-3 -13,-3 violet"
  oven: |
    rect -28 -44 56 4 white; rect -28 -4 56 4 white; rect -28 -44 4 44 white; rect 18 -44 12 44 white
    rect -24 -40 42 36 #FFD04A60; rect 20 -39 8 5 lime; repeat 3 0 8 oval 21 -29 5 5 gray
moves:
  black_hole:
    pools: crit
    steps:
      - {prop: hole, at: [floor, 22, -52], scale: [0.1, 0.1], behind: true, pose: cast, sound: rumble}
      - {move: hole, scale: [1.3, 1.3], spin: 360, time: 0.5}
      - {effect: dimensional_shift, time: 0.8}
      - together:
          - {move: hole, spin: 1080, time: 1.2}
          - {move: me, to: [me, 16], angle: -25, time: 1.2, pose: block}
          - steps:
              - {move: foe, to: [foe, 26], scale: [1.6, 0.7], time: 0.5, foe_pose: run}
              - {move: foe, to: [hole], scale: [0.05, 0.05], spin: 1080, time: 0.7, sound: slide_down}
      - {move: hole, scale: [0.5, 0.5], time: 0.5, ease: elastic_out, say: "EVEN IT SAYS NO"}
      - {move: foe, to: [floor, 80, -8], scale: [0.4, 1.7], spin: 90, sound: pop}
      - {impact: soot, sound: thud, shake: 2}
      - {wait: 0.4}
  plasma_whip:
    steps:
      - {prop: whip, held_by: me, at: [me, 18, -4], angle: -130, pose: windup, sound: buzz}
      - repeat: 2
        steps:
          - {move: whip, angle: 14, time: 0.12, pose: attack, sound: slash}
          - together: [{move: whip, angle: -130}, {move: foe, to: [foe, 4], arc: 18, foe_pose: jump}]
      - together: [{move: whip, angle: 0, time: 0.12, pose: attack}, {move: me, to: [me, 24], time: 0.12}]
      - {impact: soot, sound: zap, particles: sparks, colors: [magenta, white]}
      - repeat: 3
        steps: [{move: foe, to: [foe, 9], scale: [-1, 1], time: 0.12}, {move: foe, scale: [1, 1], time: 0.12}]
  overcharged_beam:
    pools: crit
    steps:
      - {prop: orb, held_by: me, at: [me, 24, -4], scale: [0.2, 0.2], pose: cast, sound: charge}
      - {move: orb, scale: [1.2, 1.2], time: 1.1, trail: glow, say: HAAAAAAAAAA}
      - {prop: beam, held_by: me, at: [me, 26, -4], scale: [0.1, 1], behind: true}
      - {move: beam, scale: [5, 2], time: 0.15, sound: laser}
      - {impact: soot, sound: boom, shake: 3}
      - together: [{move: me, to: [me, -54], time: 0.7}, {move: foe, to: [foe, 72], angle: 80, time: 0.7, trail: smoke}]
      - {move: beam, scale: [5, 0.05], time: 0.2}
  laser_glare:
    pools: roast_battle
    steps:
      - {move: me, to: [me, 18], angle: 8, time: 0.7, say: NOT ANGRY. DISAPPOINTED, sound: charge}
      - {prop: eyes, held_by: me, at: [me, 7, -14], scale: [1.2, 1], sound: laser}
      - {move: foe, to: [foe, 2], scale: [0.8, 1.1], time: 0.5, foe_pose: block, trail: smoke}
      - {impact: soot, sound: zap, particles: fire}
      - together: [{move: foe, to: [foe, 0, 13], scale: [1.5, 0.25], time: 0.8}, {move: me, angle: 22, time: 0.8}]
  personal_thundercloud:
    pools: survival
    steps:
      - {prop: cloud, at: [me, 0, -52], pose: lift, sound: rumble}
      - {move: cloud, to: [foe, 0, -52], time: 0.5}
      - {move: foe, to: [foe, 40], foe_pose: run}
      - together: [{move: cloud, to: [foe, 0, -52]}, {move: me, to: [me, 12], arc: 10, say: 100% CHANCE OF YOU}]
      - {wait: 0.3, foe_pose: crouch, particles: splash, at: [cloud]}
      - {prop: bolt, at: [cloud, 0, 6]}
      - {impact: soot, sound: zap, shake: 2}
      - {repeat: 5, steps: [{move: foe, to: [foe], arc: 9, time: 0.12, particles: sparks}]}
  static_socks:
    pools: wild
    steps:
      - {prop: rug, at: [floor, -48], behind: true}
      - repeat: 4
        steps:
          - {move: me, to: [home, 10], time: 0.1, pose: run, particles: sparks, sound: buzz}
          - {move: me, to: [home, -10], time: 0.1, pose: stride}
      - {move: me, to: [foe, -36], time: 0.6, trail: sparks}
      - {shoot: spark, at: [me, 20, -6], to: [foe, -4, -12], time: 0.4, pose: attack, say: BOOP}
      - {impact: soot, sound: zap, shake: 2}
      - {move: foe, to: [foe, 8], arc: 75, spin: 360, time: 0.8, trail: smoke}
  shrink_ray:
    pools: token_economy
    steps:
      - {prop: gun, held_by: me, at: [me, 16, -2], pose: cast}
      - {shoot: loop, at: [gun, 26], to: [foe], repeat: 6, gap: 0.08, sound: laser}
      - {move: foe, to: [foe, 0, 13], scale: [0.25, 0.25], time: 0.5, ease: back_out, sound: slide_down}
      - {move: me, to: [foe_home, 0, -4], arc: 36, time: 0.6, pose: jump, say: COMPRESSED}
      - {impact: plaster, sound: squeak}
      - {move: foe, to: [foe, 0, 3], scale: [0.9, 0.08], time: 0.08}
      - {move: me, to: [floor, 8, -18], arc: 14, time: 0.5}
  freeze_ray:
    steps:
      - {prop: gun, held_by: me, at: [me, 16, -2], pose: cast}
      - together:
          - {shoot: flake, at: [gun, 26], to: [foe, -20], repeat: 8, spread: 10, spin: 180, sound: freeze}
          - {move: foe, to: [foe, -24], time: 0.7, ease: quad_out, foe_pose: run}
      - {prop: ice, held_by: foe, at: [foe], say: NOT RESPONDING}
      - {move: me, to: [foe, -34], time: 0.5, pose: kick}
      - {move: foe, to: [floor, 138, -18], time: 0.5, sound: kick}
      - {remove: ice, particles: debris, colors: [white, cyan]}
      - {impact: plaster, sound: shatter, shake: 2}
      - {move: foe, to: [foe, -34, 10], angle: -90, arc: 20, time: 0.5}
  electromagnet:
    steps:
      - {prop: magnet, at: [me, 24, -6], pose: cast, sound: buzz}
      - {move: foe, to: [foe, 22], angle: 30, time: 0.5, foe_pose: run}
      - {move: foe, to: [magnet, 34], angle: 0, time: 0.25, ease: quad_in, foe_pose: hit}
      - {wait: 0.4, sound: clang, say: OPPOSITES ATTRACT}
      - {shoot: fork, at: [floor, 170, -30], to: [foe, 8], angle: 180, repeat: 9, spread: 16, sound: whoosh}
      - {impact: holes, sound: clang, particles: sparks}
      - together: [{move: foe, to: [floor, 28, -8], angle: 90, time: 0.5}, {move: me, to: [me, -11], arc: 8}]
  bright_idea:
    steps:
      - {repeat: 2, steps: [{move: me, to: [me, -14], time: 0.2, pose: stride}, {move: me, to: [me, 18], time: 0.2}]}
      - {prop: bulb, at: [me, 0, -42], pose: win, sound: ding, say: I HAVE AN IDEA}
      - {move: bulb, scale: [1.5, 1.5], time: 0.4, ease: back_out, particles: glow}
      - {move: foe, to: [bulb, 30, 4], angle: -30, arc: 14, time: 0.6, foe_pose: jump, sound: buzz}
      - {move: foe, to: [bulb, 16], time: 0.3, foe_pose: cast}
      - {impact: soot, sound: zap, particles: sparks}
      - {move: foe, to: [floor, 24, -8], angle: 450, time: 0.7, ease: bounce_out, trail: smoke}
  magnifying_glass:
    pools: riddle
    steps:
      - {prop: sun, at: [floor, 30, -88], behind: true}
      - {prop: lens, at: [me, 20, -24], pose: win, say: "LET'S LOOK CLOSER"}
      - together: [{move: lens, to: [foe, 0, -50], time: 0.6}, {move: me, to: [foe, -38], time: 0.6}]
      - {prop: ray, at: [lens, 0, 6], behind: true, sound: buzz}
      - {wait: 0.7, particles: smoke, at: [foe, 0, -20]}
      - {impact: soot, sound: boom, particles: fire}
      - {move: foe, to: [floor, 125, -18], arc: 14, time: 0.35, trail: fire, foe_pose: run}
      - {move: foe, to: [floor, 66, -18], arc: 14, time: 0.35, trail: fire}
  laser_pointer:
    pools: trap_card
    steps:
      - {prop: dot, at: [floor, 10, -2], pose: attack, foe_pose: crouch, sound: pew}
      - {move: foe, to: [dot, 0, -18], arc: 22, time: 0.45}
      - together: [{move: dot, to: [floor, 64, -2], time: 0.15}, {move: me, angle: 10}]
      - {move: foe, to: [dot, 0, -18], arc: 26, time: 0.4, sound: boing, say: "HERE, KITTY"}
      - {prop: wall, at: [floor, 116], behind: true}
      - together: [{move: dot, to: [wall, -4, -32], time: 0.2}, {move: me, angle: -12, time: 0.4}]
      - {move: foe, to: [wall, -12, -32], scale: [0.4, 1.2], time: 0.2, foe_pose: jump}
      - {impact: bruise, sound: slam, shake: 2}
      - {move: foe, to: [wall, -12, -20], time: 0.6, sound: squeak}
  battery_drain:
    pools: token_economy
    steps:
      - {prop: battery, at: [foe, 0, -42], pose: cast, say: BORROWING YOUR CHARGER}
      - {prop: level, at: [battery, -13]}
      - together:
          - {shoot: spark, at: [foe], to: [me], repeat: 10, gap: 0.11, arc: 14, sound: slide_down}
          - {move: level, scale: [0.05, 1], time: 1.3}
          - {move: me, to: [me, 0, -7], scale: [1.4, 1.4], time: 1.3}
          - {move: foe, to: [foe, 0, 4], scale: [0.6, 0.8], angle: -20, time: 1.3, foe_pose: bob}
      - {move: foe, to: [foe, -14, 9], angle: -90, ease: quad_in}
      - {impact: bruise, sound: wrong, pose: win}
      - {wait: 0.5}
  force_field_bowling:
    steps:
      - {prop: bubble, held_by: me, at: [me, 0, -4], scale: [0.2, 0.2], pose: lift}
      - {move: bubble, scale: [1, 1], time: 0.4, ease: back_out, sound: magic}
      - {move: me, to: [me, -30, -6], spin: -180, time: 0.4, pose: jump}
      - {move: me, to: [foe, -30, -6], spin: 540, time: 0.5, ease: quad_in, say: PERSONAL SPACE}
      - {impact: bruise, sound: boing}
      - together:
          - {move: foe, to: [foe, 50, 10], spin: 810, arc: 44, time: 0.8}
          - {move: me, to: [home], spin: -360, arc: 26, time: 0.8}
  tesla_tango:
    steps:
      - together: [{prop: coil, name: a, at: [floor, 6]}, {prop: coil, name: b, at: [floor, 90]}]
      - {move: me, to: [me, -16], angle: -20, time: 0.5, pose: lift, say: "IT'S ALIVE!", sound: charge}
      - repeat: 3
        steps:
          - {shoot: spark, at: [a, 0, -40], to: [foe], time: 0.1, sound: zap}
          - {move: foe, to: [b, -24, -36], angle: 25, time: 0.12, foe_pose: kick}
          - {shoot: spark, at: [b, 0, -40], to: [foe], time: 0.1, sound: zap}
          - {move: foe, to: [a, 24, -36], angle: -25, time: 0.12, foe_pose: lift}
      - {impact: soot, sound: boom, particles: sparks}
      - {move: foe, to: [floor, 48, -8], angle: -90, time: 0.6, ease: bounce_out, trail: smoke}
  prism_blast:
    pools: emoji_translate
    steps:
      - {prop: prism, at: [floor, -8, -28], pose: cast, sound: ding}
      - {move: me, to: [me, -20], arc: 12, time: 0.4}
      - {shoot: orb, at: [me, 20, -6], to: [prism], scale: [0.5, 0.5], time: 0.4, sound: pew}
      - {prop: rainbow, at: [prism, 4], scale: [0.1, 0.1], behind: true}
      - {move: rainbow, scale: [2.4, 1.8], time: 0.2, sound: magic}
      - {impact: splat, sound: laser, particles: confetti, say: NOW IN COLOUR}
      - {move: foe, to: [foe, 66], arc: 42, spin: 360, time: 0.9, trail: confetti}
  buffering_blast:
    pools: speed_blitz
    steps:
      - {prop: orb, at: [me, 24, -6], pose: cast, sound: charge}
      - together: [{move: me, to: [me, -13], time: 0.2}, {move: orb, to: [floor, 8, -26], foe_pose: block}]
      - {prop: bar, at: [orb, 0, -32], sound: glitch}
      - {effect: scanline_glitch, time: 0.4}
      - {move: foe, to: [orb, 26, 8], angle: -15, time: 0.9, foe_pose: stride, pose: idle}
      - {remove: bar, foe_pose: attack, sound: ding}
      - {move: orb, scale: [3, 3], alpha: 0, time: 0.12}
      - {impact: soot, sound: boom, shake: 2, say: "SORRY, LAG"}
      - {move: foe, to: [foe, 80, 10], angle: 450, arc: 22, time: 0.6, trail: smoke}
  orbital_laser:
    pools: crit
    steps:
      - {prop: satellite, at: [floor, -120, -84], pose: win, sound: ding}
      - {prop: dot, held_by: foe, at: [foe, 0, -18], say: SHARE YOUR LOCATION}
      - together:
          - {move: satellite, to: [floor, 72, -84], time: 1, ease: quad_out, sound: charge}
          - {move: foe, to: [floor, 72, -18], time: 1, foe_pose: stride}
          - {move: me, to: [me, -36], time: 0.6}
      - {prop: beam, at: [satellite, 0, 12], angle: 90, scale: [1.2, 2.4], pose: crouch}
      - {impact: soot, sound: laser, shake: 3, particles: fire}
      - {move: beam, scale: [1.2, 0.05], alpha: 0, time: 0.6}
      - {move: foe, to: [foe, 0, 12], scale: [0.8, 0.3], time: 0.4, sound: crunch, particles: smoke}
  gravity_flip:
    pools: hallucination
    steps:
      - {prop: arrow, at: [floor, 6, -46], angle: 180, pose: cast, sound: pop}
      - together: [{move: arrow, angle: 0, time: 0.5, ease: back_out}, {move: me, angle: -14, time: 0.5}]
      - {move: foe, to: [foe, 0, -62], angle: 180, time: 0.4, ease: bounce_out, foe_pose: hit, sound: slide_up}
      - {move: arrow, angle: 90, time: 0.2, say: THIS WAY UP}
      - {move: foe, to: [floor, 140, -70], angle: 270, time: 0.4, ease: bounce_out, sound: thud}
      - {move: arrow, angle: 180, time: 0.2}
      - {move: foe, to: [floor, 120, -7], time: 0.25, ease: quad_in}
      - {impact: plaster, sound: slam, shake: 2, particles: dust}
      - {wait: 0.4, pose: win}
  microwave_minute:
    steps:
      - {prop: oven, at: [foe, 0, -100], pose: lift}
      - {move: oven, to: [floor, 48], time: 0.35, ease: quad_in}
      - {move: me, to: [floor, 0, -18], time: 0.35, pose: attack, sound: clang}
      - repeat: 2
        steps: [{move: foe, scale: [-1, 1], time: 0.35, sound: buzz}, {move: foe, scale: [1, 1], time: 0.35}]
      - {remove: oven, particles: debris, sound: ding}
      - {impact: soot, sound: pop, particles: smoke, say: COLD IN THE MIDDLE}
      - {move: foe, to: [foe, 21], arc: 38, scale: [1.4, 1], time: 0.6}
