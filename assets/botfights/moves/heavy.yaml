props:
  anvil: |
    poly -26,-24 20,-24 20,-17 8,-13 8,-6 16,0 -14,0 -6,-6 -6,-13 -16,-16 slategray; line -23,-23 19,-23 white
  piano: |
    rect -26 -38 52 33 #4A2C28; rect -28 -40 56 3 sienna; rect -25 -20 50 8 white; repeat 12 4 0 rect -23 -20 2 5 ink
    rect -8 -33 16 11 ivory; repeat 3 0 3 line -6,-31 5,-31 gray; repeat 2 46 0 rect -26 -5 6 5 sienna
  wrecker: "repeat 14 0 6 ring -2 0 5 7 silver; oval -18 80 37 37 #3A4054; oval -11 87 8 5 silver"
  safe: |
    rect -18 -38 36 36 darkslategray; rect -14 -34 28 28 seagreen; oval -7 -27 14 14 silver; line 0,-20 3,-24 ink
    rect 9 -24 3 9 gold; repeat 2 28 0 rect -17 -2 6 2 gray
  ton: ring -6 -43 13 13 silver; poly -18,-32 18,-32 28,0 -28,0 dimgray; text -15 -20 white "9 TON"
  feather: "poly -10,3 -3,-4 11,-5 4,3 white; line -13,5 8,-3 silver"
  x: "thick -14,-4 14,2 red; thick -14,2 14,-4 red"
  fridge: |
    rect -15 -54 30 54 azure; line -15,-36 14,-36 gray; rect -12 -48 2 9 gray; rect -12 -32 2 13 gray
    rect 1 -30 9 10 yellow; dots 5,-30 red; oval 3 -48 5 5 red
  boulder: |
    poly -26,-6 -18,-21 -2,-27 17,-21 27,-4 22,16 6,27 -12,24 -24,12 gray; poly -20,-6 -14,-18 0,-22 8,-12 -6,0 darkgray
    poly 22,2 18,15 5,23 -8,21 8,12 dimgray; scatter -16 -16 32 32 22 dimgray
  anchor: |
    ring -5 -46 11 11 silver; rect -2 -36 5 34 steelblue; rect -11 -32 23 4 steelblue
    thick -19,-16 -12,-5 0,-1 12,-5 19,-16 steelblue; poly -24,-12 -20,-22 -13,-14 silver
    poly 24,-12 20,-22 13,-14 silver
  tub: |
    poly -27,-22 27,-22 21,-5 -21,-5 white; rect -30 -24 60 4 lightblue; repeat 2 34 0 rect -19 -5 5 5 gold
    thick 24,-24 24,-38 16,-38 silver; oval -20 -30 12 7 yellow; oval -14 -35 7 7 yellow; rect -7 -32 3 2 orange
  bell: |
    oval -15 -44 31 30 gold; poly -15,-30 15,-30 18,-8 25,0 -25,0 -18,-8 gold; ring -4 -50 9 9 peru
    line -18,-8 18,-8 peru; line -9,-35 -11,-14 white
  domino: |
    rect -20 -60 20 60 ivory; line -18,-30 -3,-30 ink; repeat 3 5 9 oval -17 -56 4 4 ink
    repeat 2 10 0 repeat 2 0 14 oval -17 -24 4 4 ink
  vendor: |
    rect -18 -56 36 56 crimson; rect -15 -52 22 36 lightblue; repeat 3 7 0 repeat 4 0 9 rect -13 -50 4 6 orange
    rect 10 -48 5 12 silver; rect -14 -11 22 6 ink
  barbell: "rect -30 -1 61 3 silver; repeat 2 44 0 rect -26 -12 9 25 #3A4054; repeat 2 57 0 rect -30 -8 4 17 red"
  book: |
    rect -26 -24 52 24 maroon; rect -22 -20 48 16 ivory; text -16 -18 ink "TERMS"; rect 18 -6 3 9 red
  ladder: "repeat 2 16 0 rect -9 -58 3 58 silver; repeat 7 0 8 rect -7 -54 15 2 silver"
  seesaw: "rect -62 -2 124 4 orange; repeat 2 104 0 rect -53 -8 2 7 red"
  wedge: "poly -9,0 0,-11 9,0 gray"
moves:
  anvil_drop:
    pools: trap_card
    steps:
      - {prop: x, at: [floor, 20], behind: true, pose: attack}
      - {move: foe, to: [x, 0, -18], time: 0.5, foe_pose: run, say: STAND ON THE X}
      - {move: me, to: [me, -24], time: 0.4, pose: block, foe_pose: idle, sound: slide_down}
      - {prop: anvil, at: [x, 0, -130]}
      - {move: anvil, to: [x, 0, -34], ease: quad_in}
      - {impact: bruise, sound: clang, shake: 2, particles: stars}
      - together: [{move: anvil, to: [x, 0, -7], time: 0.1}, {move: foe, to: [x, 0, -3], scale: [1.7, 0.2], time: 0.1}]
      - {move: me, to: [me], arc: 14, time: 0.5, pose: win}
  piano_recital:
    pools: crit
    steps:
      - {prop: piano, at: [foe, 0, -110], angle: -15, pose: lift, sound: slide_down}
      - {move: piano, to: [foe, 0, -18], angle: 0, time: 0.7, ease: quad_in}
      - {impact: plaster, sound: slam, shake: 3, particles: debris, colors: [white, black]}
      - together:
          - {move: piano, to: [floor, 48, -4], time: 0.1}
          - {move: foe, to: [floor, 48, -2], scale: [2.4, 0.12], time: 0.1}
      - {move: me, to: [floor, 8, -18], time: 0.45, pose: run}
      - {repeat: 3, steps: [{move: me, to: [me, 3], arc: 5, time: 0.2, pose: cast, sound: ding}]}
      - {move: me, angle: 35, time: 0.6, ease: back_out, say: B FLAT}
  wrecking_ball:
    pools: crit
    steps:
      - {prop: wrecker, at: [floor, 0, -122], angle: 85, sound: rumble}
      - {move: me, to: [me, -8, 12], angle: -90, time: 0.45, pose: crouch, say: MIND YOUR HEAD}
      - {move: wrecker, angle: -18, time: 0.6, ease: quad_in, sound: whoosh}
      - {impact: plaster, sound: slam, shake: 3, particles: debris}
      - together:
          - {move: wrecker, angle: -60, time: 0.4, ease: quad_out}
          - {move: foe, to: [floor, 152, -64], scale: [0.3, 1.3], time: 0.25}
      - {move: foe, to: [floor, 152, -22], time: 0.7, ease: quad_in, sound: squeak}
  safe_deposit:
    pools: token_economy
    steps:
      - {prop: safe, at: [me, 0, -22], pose: lift}
      - {move: me, to: [me, 0, 2], scale: [1.2, 0.85], time: 0.4, sound: squeak}
      - together:
          - {move: safe, to: [floor, 62], arc: 48, spin: 360, time: 0.7, pose: cast, sound: throw}
          - {move: foe, to: [foe, 14], time: 0.6, foe_pose: block}
      - {impact: bruise, sound: clang, shake: 2, particles: confetti, colors: [gold]}
      - {move: foe, scale: [0.5, 0.5], time: 0.1, say: "YOU'RE SAFE NOW"}
      - {repeat: 3, steps: [{move: safe, to: [safe], arc: 7, time: 0.25, sound: thud}]}
  last_feather:
    pools: math_blitz
    steps:
      - {prop: ton, at: [foe, 0, -110], sound: slide_down}
      - {move: ton, to: [foe, 0, -23], time: 0.4, ease: quad_in, foe_pose: lift}
      - {move: me, to: [floor, 6, -18], time: 0.5, pose: stride, sound: clang}
      - {prop: feather, at: [me, 12, -24], pose: win, say: HOLD THIS TOO}
      - {move: feather, to: [ton, -4, -46], arc: 16, spin: 360, time: 0.9}
      - together:
          - {move: ton, to: [floor, 48, -3], time: 0.08}
          - {move: foe, to: [floor, 48, -2], scale: [2.6, 0.1], time: 0.08}
      - {impact: plaster, sound: slam, shake: 3, particles: dust}
      - {move: feather, to: [ton, 14, -35], spin: 30, time: 0.7}
  fridge_topple:
    steps:
      - {prop: fridge, at: [floor, -20], pose: cast}
      - together:
          - {move: fridge, to: [floor, 8], time: 0.7, sound: screech}
          - {move: me, to: [floor, -22, -18], angle: 18, time: 0.7, trail: dust}
      - {move: fridge, to: [floor, 14, -19], angle: 90, time: 0.5, ease: quad_in, pose: kick, foe_pose: block}
      - {impact: bruise, sound: slam, shake: 2, say: CHILL}
      - {move: foe, to: [foe, 44, 8], scale: [1.2, 0.5], time: 0.6, ease: quad_out, particles: dust}
  temple_boulder:
    pools: survival
    steps:
      - {move: me, to: [me, 6], arc: 8, time: 0.4, pose: kick, sound: rumble, shake: 1}
      - {prop: boulder, at: [floor, -180, -26]}
      - together:
          - {move: boulder, to: [floor, 70, -26], spin: 720, time: 1.1}
          - {steps: [{wait: 0.25}, {move: me, to: [me, -20], arc: 64, spin: -360, time: 0.7, pose: jump}]}
          - {move: foe, to: [foe, 44], time: 1.1, ease: quad_in, foe_pose: run}
      - {impact: plaster, sound: crunch}
      - together:
          - {move: boulder, to: [floor, 200, -26], spin: 360, time: 0.7}
          - {move: foe, to: [foe, 0, 15], scale: [2, 0.15], time: 0.12}
  anchor_toss:
    steps:
      - {prop: anchor, held_by: me, at: [me, 14], angle: 90, pose: cast}
      - {move: me, to: [me, 10, -14], spin: 720, time: 0.8, ease: quad_in, sound: whoosh}
      - {remove: anchor}
      - together:
          - {shoot: anchor, at: [me], to: [foe, 0, -4], arc: 40, time: 0.55, sound: throw}
          - {move: me, to: [home, -12]}
      - {prop: anchor, held_by: foe, at: [foe, 0, -4]}
      - {impact: bruise, sound: clang, shake: 2, say: THAT SINKING FEELING}
      - {move: foe, to: [foe, 0, 38], angle: 20, time: 0.9, particles: splash, sound: slide_down}
  upstairs_bathtub:
    pools: wild
    steps:
      - {repeat: 3, steps: [{move: me, to: [me, -3], arc: 22, time: 0.26, pose: win, sound: thud, shake: 0.5}]}
      - {prop: tub, particles: debris, at: [foe, 0, -90], sound: crunch}
      - {move: tub, to: [foe, 0, -14], time: 0.4, ease: quad_in}
      - {impact: splat, sound: splash, particles: splash, shake: 2, say: "SORRY, DOWNSTAIRS!"}
      - together:
          - {move: foe, to: [foe, 0, 9], scale: [1.3, 0.5], time: 0.1}
          - {move: tub, to: [floor, 48, -14], time: 0.1}
      - together: [{move: foe, to: [foe, 50], time: 0.9, foe_pose: run}, {move: tub, to: [tub, 50], time: 0.9}]
  church_bell:
    steps:
      - {prop: bell, at: [foe, 0, -100], pose: lift}
      - {move: bell, to: [floor, 48], time: 0.5, ease: bounce_out, sound: thud}
      - {move: me, to: [floor, 6, -26], arc: 16, time: 0.4, pose: kick}
      - {impact: bruise, sound: bell, shake: 2, say: RING ANY BELLS}
      - together: [{move: bell, to: [bell, 0, -130], time: 0.4}, {move: me, to: [home], arc: 20, time: 0.4}]
      - {repeat: 8, steps: [{move: foe, to: [foe, 9], time: 0.05}, {move: foe, to: [foe, -6], time: 0.05}]}
  domino_theory:
    pools: reverse_engineer
    steps:
      - {prop: domino, name: a, at: [floor, -26], scale: [0.3, 0.3]}
      - {prop: domino, name: b, at: [floor, -10], scale: [0.6, 0.6]}
      - {prop: domino, name: c, at: [floor, 16], scale: [1.1, 1.1]}
      - {move: me, to: [me, 6], angle: 16, time: 0.5, pose: crouch, say: BOOP}
      - {move: a, angle: 60, sound: pop}
      - {move: b, angle: 55, time: 0.35, sound: bonk}
      - {move: c, angle: 45, time: 0.5, ease: quad_in, foe_pose: block}
      - {impact: plaster, sound: slam, shake: 2}
      - together:
          - {move: c, angle: 85, time: 0.1}
          - {move: foe, to: [foe, 14, 15], scale: [1.9, 0.18], time: 0.6, ease: elastic_out}
  vending_machine:
    steps:
      - {prop: vendor, at: [floor, 86], behind: true, pose: attack, say: "IT'S STUCK. SHAKE IT"}
      - {move: foe, to: [foe, 8], scale: [-1, 1], time: 0.5}
      - repeat: 3
        steps:
          - {move: vendor, angle: 9, time: 0.15, foe_pose: kick, sound: clang}
          - {move: vendor, angle: -6, time: 0.15}
      - {move: vendor, to: [floor, 84, -22], angle: -90, ease: quad_in}
      - {impact: bruise, sound: slam, shake: 2, particles: confetti}
      - {move: foe, to: [foe, 0, 15], scale: [-1.8, 0.15], time: 0.1}
      - {move: me, to: [floor, 4, -18], arc: 12, time: 0.5, pose: win}
  barbell_handoff:
    steps:
      - {prop: barbell, held_by: me, at: [me, 0, -24], pose: lift}
      - repeat: 2
        steps: [{move: me, to: [me, 8, 5], scale: [1.2, 0.7], time: 0.2}, {move: me, to: [me, 8, -5], scale: [1, 1]}]
      - {remove: barbell, say: SPOT ME}
      - {shoot: barbell, at: [me, 0, -24], to: [foe, 0, -24], arc: 24, time: 0.45, sound: throw, foe_pose: lift}
      - {prop: barbell, held_by: foe, at: [foe, 0, -24]}
      - {move: foe, to: [foe, 26], angle: 20, time: 0.5, sound: squeak}
      - {move: foe, to: [foe, 14, 10], angle: 90, time: 0.15}
      - {impact: plaster, sound: clang, shake: 2}
      - {wait: 0.4}
  terms_and_conditions:
    pools: debate
    steps:
      - {move: me, to: [me, 20], time: 0.4, pose: attack, say: JUST A QUICK READ}
      - repeat: 3
        steps:
          - {shoot: book, at: [me, 0, -10], to: [foe, 0, -16], arc: 26, sound: throw}
          - {move: foe, to: [foe, 7], arc: -5, time: 0.12, foe_pose: block, sound: thud}
      - {prop: book, at: [foe, 0, -110], scale: [1.5, 2]}
      - {move: book, to: [foe, 0, 12], ease: quad_in}
      - {impact: bruise, sound: slam, shake: 2, particles: debris, colors: [white]}
      - {move: foe, to: [foe, 0, 15], scale: [2.8, 0.14], time: 0.6, ease: elastic_out}
  seesaw_launch:
    steps:
      - together: [{prop: wedge, at: [floor]}, {prop: seesaw, at: [floor, 0, -11], angle: 10}]
      - {move: me, to: [home, 0, -22], arc: 54, time: 0.7, pose: jump, sound: slide_up}
      - together:
          - {move: seesaw, angle: -10, time: 0.1, sound: boing}
          - {move: me, to: [home, 0, -3], time: 0.1, pose: crouch}
          - {move: foe, to: [foe, 0, -140], spin: 360, time: 0.35, foe_pose: hit}
      - {wait: 0.7, pose: idle, say: ANY SECOND NOW}
      - {move: foe, to: [floor, 84, -14], spin: 180, sound: slide_down}
      - {impact: plaster, sound: slam, shake: 2, particles: dust}
      - {move: foe, spin: 15, time: 0.5, ease: elastic_out}
  german_suplex:
    steps:
      - {move: me, to: [foe, -16], time: 0.4, pose: run}
      - {move: foe, to: [foe, -14, -30], angle: -70, time: 0.5, pose: lift, foe_pose: hit, sound: roar}
      - together:
          - {move: me, to: [me, -8, 5], angle: -80, time: 0.25}
          - {move: foe, to: [me, -34, -2], angle: -180, arc: 18, time: 0.25}
      - {impact: bruise, sound: slam, shake: 2, particles: dust}
      - {move: foe, to: [foe, -24, 12], angle: -270, time: 0.7, ease: bounce_out}
  orbital_piledriver:
    pools: crit
    steps:
      - {move: me, to: [foe, -13], pose: run}
      - {move: foe, to: [foe, 0, -6], angle: 180, pose: cast, foe_pose: hit}
      - together: [{move: me, to: [me, 0, -150], time: 0.4}, {move: foe, to: [foe, 0, -150], time: 0.4, sound: launch}]
      - {wait: 0.6, sound: ding, say: NICE VIEW}
      - together:
          - {move: me, to: [floor, 35, -26], trail: fire}
          - {move: foe, to: [floor, 48, -10], trail: fire, sound: slide_down}
      - {impact: soot, sound: boom, shake: 3, particles: debris}
      - {move: me, to: [floor, -20, -18], arc: 30, spin: -360, time: 0.7, pose: win}
  ladder_elbow_drop:
    steps:
      - {prop: ladder, at: [home, -4, 18], behind: true, sound: clang}
      - repeat: 3
        steps: [{move: me, to: [me, 0, -9], time: 0.12, pose: lift}, {move: me, to: [me, 0, -8], time: 0.12, pose: run}]
      - {wait: 0.4, pose: win, sound: cheer, say: NOT A STEP}
      - {move: me, to: [foe, -4, -16], angle: 80, arc: 22, time: 0.5, pose: windup}
      - {impact: bruise, sound: slam, shake: 2, particles: stars}
      - together:
          - {move: foe, to: [foe, 8, 11], angle: 90, time: 0.12}
          - {move: me, to: [floor, 14, -18], angle: 360, arc: 22, time: 0.6}
  sumo_belly_bump:
    steps:
      - {move: me, to: [me, 0, -7], scale: [2.1, 1.4], time: 0.4, ease: back_out, sound: slide_up}
      - repeat: 2
        steps:
          - {move: me, to: [me, 14], arc: 10, pose: kick}
          - {move: foe, to: [foe], arc: 12, time: 0.2, shake: 1, sound: thud, pose: crouch}
      - {move: me, to: [foe, -24, -7], angle: -18, time: 0.15, pose: lift}
      - {impact: bruise, sound: boing, shake: 2}
      - {move: foe, to: [floor, 150, -50], spin: 360, time: 0.25}
      - {move: foe, to: [floor, 78, -8], spin: -450, time: 0.6, ease: bounce_out, sound: thud}
  ragdoll_slam:
    pools: roast_battle
    steps:
      - {move: me, to: [floor, 0, -18], pose: run}
      - {move: foe, to: [floor, 28, -8], angle: 90, time: 0.2, pose: attack, foe_pose: hit}
      - repeat: 3
        steps:
          - {move: foe, to: [floor, -28, -8], angle: -90, arc: 44, time: 0.25, pose: windup, sound: thud, shake: 1}
          - {move: foe, to: [floor, 28, -8], angle: 90, arc: 44, time: 0.25, pose: attack, sound: thud, shake: 1}
      - {impact: plaster, sound: slam, particles: dust}
      - {move: me, to: [me, -30], time: 0.7, pose: stride, say: RUG BEATEN}
