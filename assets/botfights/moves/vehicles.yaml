props:
  cart: |
    repeat 4 0 5 line -19,-10 21,-10 silver; repeat 9 5 0 line -19,-10 -19,5 silver; thick -27,-16 -20,-10 red
    line -19,5 -16,11 20,11 silver; repeat 2 30 0 oval -18 11 7 7 dimgray
  zamboni: |
    rect -28 -2 66 17 royalblue; poly 2,-19 32,-19 38,-2 2,-2 white; rect -28 3 66 2 white; rect -37 10 13 10 gray
    repeat 2 38 0 oval -20 9 12 12 ink; repeat 2 38 0 oval -16 13 4 4 silver; rect 5 -23 5 4 orange
    rect -42 18 9 3 aqua; text 11 -16 royalblue "ICE"
  ice: rect -50 -1 100 3 lightcyan; repeat 5 20 0 line -44,0 -38,0 deepskyblue
  sled: |
    rect -26 -7 44 13 red; poly 18,-7 34,0 18,6 white; poly -26,-7 -32,-17 -14,-7 gold; rect 4 -7 4 13 white
    repeat 2 30 0 rect -18 6 2 5 peru; thick -28,11 24,11 30,6 peru; poly -27,-4 -43,0 -27,4 orange
  roller: |
    rect -30 -8 42 18 gold; rect 4 -22 5 14 dimgray; oval 12 -9 29 29 gray; oval 22 1 9 9 silver
    thick 8,-4 26,5 orange; oval -33 0 20 20 ink; oval -27 6 8 8 gold
  clowncar: |
    oval -12 -17 23 20 yellow; rect -6 -13 12 7 skyblue; oval -20 -7 41 15 hotpink; oval 18 -5 7 7 red
    repeat 4 8 0 rect -14 -3 3 3 aqua; repeat 2 22 0 oval -15 3 9 9 ink
  clown: |
    poly -7,12 0,-2 7,12 aqua; oval -9 -11 19 7 orangered; oval -5 -10 11 11 white; oval 2 -6 5 4 red
    poly -3,-10 0,-18 3,-10 yellow; dots 1,-7 ink; oval -1 11 12 4 red
  bus: |
    rect -39 -24 78 36 gold; repeat 6 12 0 rect -35 -20 9 11 skyblue; rect -39 -4 78 2 ink; rect 36 2 3 4 white
    repeat 2 46 0 oval -30 5 14 14 ink; repeat 2 46 0 oval -26 9 6 6 silver
  stop: rect -1 -20 2 40 silver; rect -12 -32 24 14 royalblue; text -9 -31 white "BUS"
  unicycle: |
    oval -10 -4 21 21 ink; oval -7 -1 15 15 silver; line -7,6 7,6 gray
    thick 0,6 0,-12 red; rect -6 -15 13 3 sienna
  forklift: |
    rect -20 -2 36 15 orange; line -14,-2 -14,-32 8,-32 14,-2 dimgray; rect 17 -36 3 52 gray
    repeat 2 22 0 oval -18 8 11 11 ink; repeat 4 6 0 line -16,5 -13,1 ink
  forks: rect -16 -12 3 14 silver; rect -16 0 32 3 silver
  train: |
    rect -14 -14 44 22 seagreen; rect -36 -26 23 34 firebrick; rect -31 -21 12 10 skyblue; rect -39 -29 29 3 ink
    poly 16,-14 13,-29 27,-29 24,-14 dimgray; poly 29,2 40,18 29,18 gold; repeat 3 12 0 rect -6 -14 2 22 gold
    repeat 4 16 0 oval -35 4 15 15 ink; thick -28,12 21,12 silver
  track: rect -160 -2 320 2 silver; repeat 30 11 0 rect -160 0 6 2 sienna
  van: |
    rect -32 -18 46 30 pink; poly 14,-18 23,-18 32,-3 32,11 14,11 white; rect 15 -14 8 9 skyblue
    rect -24 -13 28 12 ink; repeat 4 7 0 rect -24 -15 4 4 red; repeat 2 38 0 oval -25 6 12 12 ink
    poly -14,-30 -2,-30 -8,-18 burlywood; oval -15 -40 15 12 white
  monster: |
    rect -30 -20 62 13 purple; poly -8,-20 -6,-32 12,-32 20,-20 purple; rect -2 -29 13 8 skyblue
    poly 30,-17 0,-17 10,-14 -6,-11 30,-10 orange; thick -20,6 0,-8 20,6 silver
    repeat 2 42 0 oval -35 -8 29 29 ink; repeat 2 42 0 oval -27 0 13 13 lime
  chopper: |
    oval -16 -11 38 23 red; oval 6 -8 14 12 skyblue; thick -14,-2 -38,-6 red; ring -44 -13 12 12 silver
    rect 0 -16 3 6 gray; rect -28 -18 60 2 silver; line -10,15 18,15 21,12 silver; line 2,12 2,38 wheat
  balloon: |
    oval -21 -62 43 42 red; oval -12 -62 25 42 gold; oval -4 -62 9 42 red; line -14,-26 -10,0 wheat
    line 14,-26 10,0 wheat; rect -12 0 25 18 peru; repeat 4 0 4 line -12,3 12,3 sienna
  sandbag: oval -10 -9 21 21 tan; poly -5,-14 5,-14 0,-7 tan; text -6 -4 ink "KG"
  sub: |
    oval -34 -11 69 25 slategray; rect -9 -20 20 11 slategray; thick 2,-20 2,-36 10,-36 silver
    poly -30,0 -40,-9 -40,10 red; repeat 4 12 0 oval -20 -3 7 7 aqua
  bumper: |
    poly -20,-8 -10,-8 -8,0 6,0 10,-6 22,2 22,8 -20,8 deeppink; rect -23 7 48 5 ink; line -18,-8 -18,-42 silver
    poly -18,-42 -7,-38 -18,-34 yellow; oval 15 1 5 4 yellow
  chair: |
    oval -20 -22 10 28 royalblue; oval -17 7 32 7 royalblue; thick -15,2 -13,9 gray; rect -2 14 3 9 silver
    thick -13,24 0,21 12,24 silver; repeat 3 12 0 oval -15 25 5 5 ink
  tractor: |
    rect -18 -6 48 14 crimson; rect 19 -19 3 13 gray; repeat 3 3 0 line 22,-3 22,4 ink; oval -28 -8 29 29 ink
    oval -21 -1 15 15 wheat; oval 16 6 15 15 ink; oval 20 10 7 7 wheat
  bale: rect -17 -9 35 27 goldenrod; scatter -16 -8 33 25 50 khaki; repeat 2 16 0 rect -9 -9 2 27 sienna
  tow: |
    rect -32 0 64 11 white; rect 8 -15 20 15 orange; rect 15 -12 11 8 skyblue; thick -6,0 -36,-28 orange
    line -37,-28 -37,-14 -41,-11 -44,-15 silver; repeat 2 40 0 oval -26 6 12 12 ink; rect 13 -19 6 4 yellow
  board: thick -20,-3 -15,0 15,0 20,-3 lime; repeat 2 22 0 oval -14 2 6 6 white
  mixer: |
    rect -34 5 68 7 gray; rect 16 -14 19 22 orange; rect 23 -11 10 8 skyblue; oval -32 -21 46 28 white
    repeat 3 11 0 thick -24,-16 -18,2 red; repeat 3 23 0 oval -30 8 11 11 ink; thick -30,-12 -42,-4 silver
  slab: rect -16 -6 33 25 darkgray; scatter -15 -5 31 22 30 gray; rect -19 15 39 4 silver
moves:
  shopping_cart:
    pools: token_economy
    steps:
      - {prop: cart, held_by: me, at: [me, 30, 0], pose: cast, sound: clang}
      - {repeat: 3, steps: [{move: me, to: [me, -9], arc: 2, time: 0.2, sound: squeak}]}
      - {move: me, to: [foe, -48], time: 0.4, ease: quad_in, pose: run, trail: sparks}
      - {impact: bruise, sound: clang, say: UNEXPECTED ITEM}
      - {move: foe, to: [me, 30, -10], arc: 36, angle: -410, time: 0.5}
      - together: [{move: me, to: [me, 76], time: 0.8, sound: squeak}, {move: foe, to: [foe, 76], time: 0.8}]
  zamboni:
    pools: wild
    steps:
      - {move: me, to: [me, -24, -17], arc: 16, pose: crouch}
      - {prop: zamboni, held_by: me, at: [me, 14, 14], sound: engine}
      - {move: me, to: [floor, -30, -35], time: 0.8, foe_pose: block, say: NOOOOOO..., at: [foe]}
      - {move: me, to: [floor, -8, -35], time: 0.7, foe_pose: hit, say: ...OOOOO!, at: [foe]}
      - {impact: plaster, sound: freeze, particles: glow, colors: [white]}
      - {prop: ice, at: [floor, 20], behind: true}
      - together:
          - {move: foe, to: [floor, 48, -3], scale: [1.7, 0.15], time: 0.2}
          - {move: me, to: [floor, 104, -35], time: 0.9, pose: win, trail: splash}
      - {wait: 0.3, sound: ding, particles: stars, at: [foe]}
  rocket_sled:
    pools: crit
    steps:
      - {move: me, to: [me, -30, -12], arc: 14, pose: crouch}
      - {prop: sled, held_by: me, at: [me, 0, 18], sound: charge}
      - {wait: 0.6, say: 3... 2..., particles: smoke, at: [me, -34, 18]}
      - {move: me, to: [foe, -32, -12], time: 0.2, trail: fire, sound: launch, pose: hit}
      - {impact: soot, sound: boom, shake: 3}
      - together:
          - {move: me, to: [floor, 220, -70], angle: -25, time: 0.4, trail: exhaust}
          - {move: foe, to: [foe, -10], arc: 70, spin: -1080, time: 1}
      - {wait: 0.5, say: ...1, foe_pose: ko, sound: thud}
  steamroller:
    pools: crit
    steps:
      - {move: me, to: [floor, -90, -40], arc: 14, time: 0.4, pose: bob}
      - {prop: roller, held_by: me, at: [me, 12, 20], sound: rumble, shake: 1}
      - {move: me, to: [floor, -4, -40], time: 0.7, trail: smoke}
      - {impact: plaster, sound: crunch, shake: 2}
      - together:
          - {move: foe, to: [foe, 0, 16], scale: [2, 0.1], time: 0.2}
          - {move: me, to: [floor, 115, -40], time: 0.6}
      - {move: foe, to: [foe, -24, -34], angle: 25, time: 0.4, sound: slide_up, say: FLAT RATE}
      - {move: foe, to: [floor, 40, -3], angle: -8, time: 0.6, ease: sine_in_out}
  clown_car:
    pools: meme_knowledge
    steps:
      - {prop: clowncar, at: [floor, -170, -12], sound: honk}
      - together: [{move: clowncar, to: [floor, -14, -12], time: 0.6}, {move: me, to: [me, -12], arc: 36, time: 0.6}]
      - {move: foe, to: [foe, -9], angle: -12, time: 0.3}
      - together:
          - {shoot: clown, at: [clowncar], to: [foe, 12], arc: 26, repeat: 9, gap: 0.11, time: 0.4, say: ONE MORE...}
          - {repeat: 6, steps: [{move: foe, to: [foe, 3], arc: 4, time: 0.2, sound: honk, foe_pose: block}]}
      - {shoot: clown, at: [clowncar], to: [foe, 0, -12], scale: [2.5, 2.5], arc: 36, time: 0.4}
      - {impact: splat, sound: kazoo, particles: confetti}
      - {move: foe, to: [foe, 20, 11], angle: 90, time: 0.4}
  late_bus:
    pools: trap_card
    steps:
      - {prop: stop, at: [foe, 22, -2], behind: true, sound: ding, pose: cast}
      - {move: foe, to: [foe, -5], scale: [-1, 1], time: 0.3}
      - {wait: 0.7, say: ANY MINUTE NOW, at: [foe]}
      - together:
          - {move: me, to: [me, 0, -62], ease: quad_out, pose: jump}
          - {shoot: bus, at: [floor, -200, -19], to: [floor, 200, -19], time: 0.7, repeat: 3, gap: 0.3, sound: honk}
          - steps:
              - {wait: 0.35}
              - {impact: bruise, sound: slam, shake: 2, say: THREE AT ONCE}
              - {repeat: 3, steps: [{move: foe, to: [foe, 9], arc: 54, spin: 360, time: 0.36, sound: bonk}]}
      - {move: me, to: [home], ease: quad_in}
  unicycle_wobble:
    steps:
      - {move: me, to: [me, 0, -22], arc: 10, pose: lift}
      - {prop: unicycle, held_by: me, at: [me, 0, 24], sound: kazoo}
      - repeat: 3
        steps:
          - {move: me, to: [me, 30], angle: -22, time: 0.22, sound: squeak}
          - {move: me, to: [me, -10], angle: 18, time: 0.2}
      - {move: me, to: [foe, -18, -8], angle: 80, time: 0.2, pose: hit}
      - {impact: bruise, sound: bonk, particles: stars, say: MEANT TO DO THAT}
      - {move: foe, to: [foe, 19, 10], angle: 85, time: 0.7, ease: bounce_out}
  forklift_certified:
    steps:
      - {move: me, to: [me, 0, -12], arc: 12, pose: crouch}
      - {prop: forklift, held_by: me, at: [me, 0, 11], sound: engine}
      - {prop: forks, held_by: me, at: [me, 36, 26]}
      - {move: me, to: [foe, -38, -12], time: 0.5, say: "I'M CERTIFIED"}
      - together:
          - {move: forks, to: [me, 36, -22], time: 0.6, sound: slide_up}
          - {move: foe, to: [foe, 0, -48], time: 0.6}
      - {repeat: 3, steps: [{move: me, to: [me, -15], time: 0.2, sound: buzz, foe_pose: run}]}
      - {move: foe, to: [floor, 48, -7], angle: 90, time: 0.25, ease: quad_in}
      - {impact: plaster, sound: thud, particles: dust}
      - {wait: 0.4}
  express_train:
    pools: crit
    steps:
      - {prop: track, at: [floor], behind: true, sound: bell}
      - {move: me, to: [me, -8, -14], scale: [0.7, 0.7], time: 0.6, pose: win, say: MIND THE GAP}
      - {prop: train, at: [floor, -200, -20], sound: honk, shake: 1}
      - {move: train, to: [foe, -36, -2], time: 0.6, trail: smoke, foe_pose: block}
      - {impact: soot, sound: slam, shake: 3}
      - together:
          - {move: train, to: [floor, 210, -20], time: 0.6, trail: smoke}
          - {move: foe, to: [floor, 246, -22], scale: [0.4, 1.2], time: 0.6}
      - {move: foe, to: [floor, 70, -8], scale: [1, 1], angle: -450, arc: 50, time: 0.6}
  ice_cream_van:
    steps:
      - {prop: van, at: [floor, -190, -18], sound: bell}
      - together:
          - {move: van, to: [floor, 112, -18], time: 0.8, ease: quad_out}
          - {move: me, to: [me, -20], spin: 360, arc: 30, time: 0.5}
      - {move: foe, to: [foe, 20], scale: [-1, 1], arc: 14, time: 0.6, foe_pose: win, say: TWO SCOOPS!}
      - {move: van, to: [van, -12], time: 0.3, ease: back_in, sound: buzz}
      - {impact: splat, sound: bonk, particles: splash, colors: [pink, white]}
      - together: [{move: van, to: [van, -30]}, {move: foe, to: [floor, -4, -7], angle: -90, arc: 24, time: 0.7}]
  monster_truck:
    steps:
      - {move: me, to: [floor, -84, -56], arc: 10, time: 0.4, pose: win}
      - {prop: monster, held_by: me, at: [me, 0, 35], sound: engine}
      - {move: me, angle: -28, time: 0.5, trail: exhaust, sound: roar}
      - {move: me, to: [foe, 0, -46], angle: 0, arc: 26, time: 0.55}
      - {impact: bruise, sound: crunch, shake: 2}
      - {move: foe, to: [foe, 0, 12], scale: [1.4, 0.35], time: 0.08}
      - {repeat: 3, steps: [{move: me, to: [me, 3], arc: 12, time: 0.25, sound: boing}]}
  helicopter_rescue:
    pools: survival
    steps:
      - {prop: chopper, at: [floor, -150, -90], sound: engine}
      - together:
          - {move: chopper, to: [foe, -2, -52], time: 0.7, ease: quad_out}
          - {move: me, to: [me, -17], angle: -14, time: 0.7, pose: block, trail: dust}
      - {wait: 0.4, foe_pose: lift, say: "I'M SAVED!", at: [foe]}
      - together: [{move: chopper, to: [chopper, 30, -44], time: 0.6}, {move: foe, to: [foe, 30, -44], time: 0.6}]
      - {wait: 0.4, say: WRONG GUY, at: [foe]}
      - {move: foe, to: [floor, 78, -20], angle: 180, time: 0.25, ease: quad_in}
      - {impact: plaster, sound: thud, particles: dust}
      - {wait: 0.4}
  hot_air_ballast:
    pools: debate
    steps:
      - {prop: balloon, held_by: me, at: [me], sound: whoosh, say: BLAH BLAH BLAH}
      - {move: me, to: [floor, -20, -48], time: 0.7, ease: sine_in}
      - together: [{move: me, to: [floor, 34, -66], time: 0.6}, {move: foe, to: [foe, -14], angle: 14, time: 0.6}]
      - {shoot: sandbag, at: [me, 0, 14], to: [foe, 0, -14], time: 0.35, ease: quad_in, sound: slide_down}
      - {impact: bruise, sound: thud, particles: dust}
      - {prop: sandbag, held_by: foe, at: [foe, 0, -26]}
      - together: [{move: me, to: [me, 10, -70], time: 0.7}, {move: foe, to: [foe, 0, 7], scale: [1.2, 0.6]}]
  lost_submarine:
    pools: hallucination
    steps:
      - {prop: sub, at: [floor, -20, 26], sound: ding}
      - {move: sub, to: [floor, 40, 18], time: 0.8, particles: splash}
      - {move: foe, to: [foe, 8], angle: -25, time: 0.4, foe_pose: crouch}
      - {move: sub, to: [floor, 48, -14], angle: -15, time: 0.15, particles: splash}
      - {impact: bruise, sound: splash, shake: 2, say: "IS THIS THE SEA?"}
      - together:
          - {move: foe, to: [floor, 108, -18], angle: 360, arc: 60, time: 0.9}
          - {move: me, to: [me, -13], arc: 18, time: 0.4, pose: block}
  bumper_cars:
    steps:
      - {prop: bumper, held_by: me, at: [me, 0, 6], sound: zap, pose: crouch}
      - {prop: bumper, name: other, held_by: foe, at: [foe, 0, 6], scale: [-1, 1], foe_pose: crouch}
      - repeat: 2
        steps:
          - together: [{move: me, to: [floor, -23, -18], time: 0.25}, {move: foe, to: [floor, 23, -18], time: 0.25}]
          - together: [{move: me, to: [me, -60], arc: 6, sound: boing}, {move: foe, to: [foe, 30], arc: 6}]
      - {move: me, to: [foe, -44], time: 0.2, trail: sparks}
      - {impact: bruise, sound: clang, particles: sparks}
      - {move: foe, to: [foe, 52], spin: 540, arc: 34, time: 0.8}
  office_chair:
    pools: code_golf
    steps:
      - {move: me, to: [me, -15, -12], arc: 8, pose: kick}
      - {prop: chair, held_by: me, at: [me], say: "QUICK SYNC?"}
      - repeat: 4
        steps:
          - {move: me, to: [me, 11], scale: [-1, 1], time: 0.14, sound: squeak}
          - {move: me, to: [me, 11], scale: [1, 1], time: 0.14}
      - {impact: bruise, sound: kick}
      - together:
          - {move: foe, to: [foe, 44, 10], angle: 450, arc: 16, time: 0.6}
          - {move: me, to: [me, -42], time: 0.8, ease: quad_out, pose: win}
  tractor_baler:
    steps:
      - {move: me, to: [me, -20, -20], arc: 10, pose: crouch}
      - {prop: tractor, held_by: me, at: [me, 10, 17], sound: engine}
      - {repeat: 5, steps: [{move: me, to: [me, 15], arc: 4, time: 0.17, trail: smoke}]}
      - {impact: plaster, sound: crunch, particles: debris, colors: [gold]}
      - {prop: bale, held_by: foe, at: [foe], say: HAY THERE}
      - together:
          - {move: foe, to: [floor, -20, -18], spin: -360, arc: 58, time: 0.7}
          - {move: me, to: [me, 60], time: 0.7}
      - {move: foe, to: [foe, -10], arc: 8, time: 0.4, sound: thud}
  towed_away:
    steps:
      - {move: me, to: [foe, -30], time: 0.6, pose: stride, say: NO PARKING}
      - {prop: tow, at: [floor, 200, -18], sound: buzz, pose: cast}
      - {move: tow, to: [foe, 46], time: 0.6, ease: quad_out}
      - {move: foe, to: [foe, 2, -6], angle: -80, time: 0.25, sound: clang, foe_pose: hit}
      - together:
          - {move: tow, to: [tow, 170], time: 0.6, ease: back_in, sound: screech}
          - {move: foe, to: [floor, 118, -7], time: 0.6, ease: back_in, trail: sparks}
      - {impact: plaster, sound: thud, particles: stars}
      - {wait: 0.4, pose: win}
  skateboard_bail:
    pools: speed_blitz
    steps:
      - {prop: board, at: [me, 0, 12], say: WATCH THIS}
      - together: [{move: me, to: [me, 30, -7], time: 0.6, pose: crouch}, {move: board, to: [board, 30], time: 0.6}]
      - together:
          - {move: me, to: [me, -8, 18], angle: -450, arc: 36, time: 0.6, pose: hit, sound: slide_up}
          - {move: board, to: [foe, -6, -18], arc: 66, spin: 900, time: 1}
      - {impact: bruise, sound: bonk, particles: stars, say: NAILED IT}
      - together: [{move: foe, to: [foe, 11, 11], angle: 90, time: 0.6}, {move: board, to: [floor, 90, -6], arc: 20}]
  cement_mixer:
    steps:
      - {prop: mixer, at: [floor, 200, -19], sound: buzz}
      - {repeat: 3, steps: [{move: me, to: [me, -6], arc: 5, time: 0.15, pose: lift}]}
      - {move: mixer, to: [foe, 50, -1], time: 0.5, ease: quad_out, say: BIT MORE...}
      - {move: mixer, angle: -20, sound: rumble, particles: splash, at: [foe], colors: [gray]}
      - {prop: slab, held_by: foe, at: [foe], sound: splat}
      - {repeat: 2, steps: [{move: foe, to: [foe, -12], arc: 5, time: 0.25, sound: thud}]}
      - {move: foe, to: [foe, -16, 2], angle: -90, time: 0.35, ease: quad_in}
      - {impact: plaster, sound: slam, particles: debris, say: CONCRETE PROOF}
      - {wait: 0.5}
