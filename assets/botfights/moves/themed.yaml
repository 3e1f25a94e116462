props:
  watch: |
    rect -3 -21 7 6 silver; oval -16 -16 33 33 silver; oval -13 -13 27 27 white; line 0,-10 0,0 7,4 red
    dots -11,0 11,0 0,11 ink
  camera: |
    rect -1 -36 3 36 gray; rect -12 -52 25 18 gold; oval -9 -49 12 12 ink; oval -6 -46 5 5 aqua; rect 6 -49 4 4 white
  question: |
    oval -15 -54 31 26 violet; oval -7 -47 15 12 clear; rect -16 -40 13 13 clear; rect -4 -33 8 17 violet
    oval -5 -11 11 11 violet
  piece: |
    rect -14 -14 29 29 limegreen; oval -5 -23 11 11 limegreen; oval 13 -5 11 11 limegreen; oval -16 -5 11 11 clear
    oval -5 6 11 11 clear
  semi: "oval -5 -18 11 11 aqua; oval -5 0 11 11 aqua; poly 5,6 2,16 -5,20 -1,8 aqua"
  brace: "thick 7,-25 1,-22 1,-5 -6,0 1,5 1,22 7,25 gold"
  mic: |
    poly -3,0 3,0 2,20 -2,20 #333344; oval -7 -12 15 15 silver; repeat 3 0 3 line -4,-8 4,-8 gray; rect -4 1 9 2 red
  spit: |
    rect -36 -38 73 2 silver; repeat 2 66 0 rect -34 -42 3 42 peru; thick -14,-1 14,-3 brown
    poly -14,-4 -10,-18 -5,-11 0,-25 5,-12 11,-19 14,-4 orangered; poly -6,-4 0,-15 6,-4 yellow
  elephant: |
    oval -24 -32 40 26 hotpink; repeat 2 21 0 rect -19 -12 9 12 hotpink; oval 6 -37 21 21 hotpink
    thick 25,-26 31,-18 31,-9 35,-7 hotpink; oval 2 -36 13 20 pink; rect 20 -30 2 2 ink; line 22,-20 27,-15 white
  palm: |
    oval -28 -4 44 7 deepskyblue; thick 18,0 20,-18 17,-36 peru
    poly 17,-38 3,-41 -4,-30 15,-35 20,-34 36,-28 32,-41 24,-40 26,-48 16,-46 limegreen
  cactus: "rect -4 -36 9 36 green; thick -11,-28 -11,-17 11,-14 11,-30 green; scatter -4 -35 9 34 16 white"
  coin: "oval -5 -5 11 11 gold; ring -4 -4 9 9 orange; line 0,-2 0,2 brown"
  pig: |
    oval -19 -27 38 24 pink; repeat 2 18 0 rect -12 -6 6 6 pink; rect 17 -19 6 8 hotpink
    poly 7,-25 12,-32 15,-22 hotpink
    rect -7 -25 10 2 ink; rect 11 -20 2 2 ink
  quill: "poly 0,0 12,-7 34,-6 42,0 34,5 12,5 white; line 0,0 46,0 gray; poly 42,-2 52,0 42,2 gold"
  book: |
    rect -22 -14 45 28 maroon; rect -17 8 40 4 ivory; rect -18 -14 2 22 gold; rect -9 -9 25 3 gold; rect -5 -3 17 2 gold
  divide: "rect -24 -2 49 5 white; oval -4 -15 9 9 white; oval -4 7 9 9 white"
  pi: |
    thick -18,-25 -13,-30 18,-30 orange; rect -13 -31 32 6 orange; rect -9 -26 6 26 orange
    rect 6 -26 6 26 orange; rect 9 -5 8 5 orange
  hole: "oval -22 -4 45 9 ink; poly 22,0 30,-26 35,-24 27,2 peru"
  lever: "thick 0,0 0,-24 silver; oval -4 -31 9 9 red; oval -6 -4 13 8 gray"
  trap: "rect -28 -4 57 5 burlywood; poly -18,-5 -18,-14 -3,-5 gold; dots -15,-8 -11,-7 orange; oval 2 -8 6 6 silver"
  snap: "thick 0,0 28,0 28,-5 silver"
  shades: "rect -13 -3 27 2 ink; repeat 2 13 0 rect -11 -2 10 6 ink; repeat 2 13 0 dots -9,0 -8,1 -7,0 white"
  thumb: |
    rect -8 -8 21 19 gold; poly -8,-8 -3,-22 3,-21 2,-8 gold; rect -16 -9 8 21 royalblue
    repeat 3 0 5 line 5,-4 12,-4 darkorange
  laugh: |
    oval -9 -9 19 19 gold; repeat 2 8 0 line -6,-2 -4,-4 -2,-2 ink; poly -5,2 5,2 2,6 -2,6 maroon
    repeat 2 17 0 oval -10 -1 4 6 aqua
  heart: "oval -9 -8 10 10 red; oval 0 -8 10 10 red; poly -9,-2 9,-2 0,9 red; dots -5,-5 white"
  gavel: "rect 0 -2 32 4 peru; rect 27 -13 15 27 saddlebrown; repeat 2 0 17 rect 27 -9 15 2 gold"
  straw: |
    rect -1 -30 3 30 peru; rect -19 -29 39 4 khaki; rect -8 -31 17 17 firebrick; oval -6 -43 13 13 khaki
    poly -11,-41 0,-51 11,-41 goldenrod; dots -3,-37 3,-37 ink; repeat 4 4 0 rect -7 -14 2 5 khaki
  blank: "repeat 4 13 0 rect -24 -2 10 4 white"
  eraser: "poly -17,9 -10,-9 19,-9 12,9 pink; poly -17,9 -10,-9 0,-9 -7,9 dodgerblue"
  rewind: "repeat 2 15 0 poly -15,0 0,-11 0,11 white"
  spanner: "rect 0 -3 28 6 silver; oval 23 -9 19 19 silver; rect 32 -3 11 7 clear"
  cog: "rect -2 -7 5 15 gold; rect -7 -2 15 5 gold; oval -5 -5 11 11 gold; oval -2 -2 5 5 clear"
  bear: |
    oval -17 -42 34 40 saddlebrown; repeat 2 17 0 rect -14 -8 11 8 saddlebrown; oval -11 -58 23 21 saddlebrown
    repeat 2 17 0 oval -12 -61 8 8 saddlebrown; oval -5 -48 11 9 tan; rect -2 -47 5 3 ink; dots -5,-52 5,-52 white
    oval -9 -32 19 24 tan; thick -15,-32 -25,-46 saddlebrown; thick 15,-32 25,-46 saddlebrown
  tent: "poly -30,0 0,-42 30,0 darkorange; poly -9,0 0,-28 9,0 ink; line 0,-42 0,-28 brown"
moves:
  stopwatch_blitz:
    pools: speed_blitz
    steps:
      - {prop: watch, at: [floor, 0, -72], sound: ding, pose: crouch}
      - {move: me, to: [me, -12], time: 0.4}
      - repeat: 3
        steps: [{move: me, to: [foe, 50], time: 0.1, pose: attack, sound: slash}, {move: me, to: [home], time: 0.1}]
      - {wait: 0.5, pose: idle, say: WAIT FOR IT}
      - {impact: holes, sound: punch}
      - repeat: 3
        steps: [{move: foe, to: [foe, 14], spin: 360, arc: 14, time: 0.2, sound: punch}]
  speed_camera:
    pools: speed_blitz
    steps:
      - {prop: camera, at: [floor, 92], behind: true}
      - {move: me, to: [me, -40], time: 0.5, pose: run, sound: engine, trail: dust}
      - {move: me, to: [floor, 135, -18], time: 0.2, trail: fire}
      - {move: foe, to: [foe, 14], spin: 720, time: 0.5, particles: glow, at: [camera, 0, -44], sound: zap}
      - {move: camera, angle: -48, time: 0.2, ease: quad_in}
      - {impact: bruise, sound: clang, say: YOU GET THE TICKET}
      - {move: foe, to: [foe, -10, 7], scale: [1.2, 0.6], time: 0.6, ease: elastic_out}
  giant_question_mark:
    pools: riddle
    steps:
      - {prop: question, at: [foe, 0, -28], scale: [0.2, 0.2], sound: pop}
      - {move: me, to: [me, 12], angle: 14, time: 0.4, say: WHAT GOES UP...}
      - together: [{move: question, scale: [1.1, 1.1], time: 0.7, sound: slide_up}, {move: foe, angle: 14, time: 0.7}]
      - {move: question, to: [foe, 0, 8], time: 0.12}
      - {impact: bruise, sound: slam}
      - {move: foe, to: [foe, 0, 13], angle: 0, scale: [1.6, 0.3], time: 0.1}
      - {move: question, angle: 80, time: 0.6, ease: bounce_out}
  missing_piece:
    pools: riddle
    steps:
      - {prop: piece, at: [me, 0, -38], pose: lift}
      - repeat: 2
        steps:
          - {move: piece, to: [foe, -22, -8], time: 0.2, pose: cast}
          - together: [{move: foe, to: [foe, 6], sound: bonk}, {move: piece, to: [floor, 0, -40], spin: 90}]
      - {move: me, to: [piece, -20], time: 0.3, pose: kick, say: IT WILL FIT}
      - {move: piece, to: [foe, 0, -8], time: 0.1}
      - {impact: plaster, sound: crunch}
      - together: [{move: foe, to: [foe, 30], spin: 90, time: 0.5}, {move: me, to: [home, 20], time: 0.5}]
  missing_semicolon:
    pools: code_golf
    steps:
      - {prop: semi, at: [foe, -16], scale: [0.6, 0.6]}
      - {move: me, to: [foe, -36], time: 0.5, pose: stride}
      - together:
          - {move: me, to: [home, -6], time: 0.35, pose: lift, say: YOINK}
          - {move: semi, to: [home, -6, -42], scale: [1, 1], time: 0.35, sound: pop}
      - repeat: 4
        steps: [{move: foe, angle: 12, time: 0.07, sound: glitch}, {move: foe, angle: -12, time: 0.07}]
      - {impact: soot, sound: boom, particles: debris}
      - {move: foe, to: [foe, 0, 10], angle: 630, arc: 44, time: 0.7, trail: smoke}
  minify:
    pools: code_golf
    steps:
      - {prop: brace, at: [foe, -40, -7], pose: lift}
      - {prop: brace, name: close, at: [foe, 40, -7], scale: [-1, 1]}
      - repeat: 3
        steps:
          - together:
              - {move: brace, to: [brace, 11], sound: crunch}
              - {move: close, to: [close, -11]}
              - {move: me, to: [me, 7], pose: cast}
      - {impact: bruise, sound: squeak, say: ONE BYTE}
      - {move: foe, to: [foe, 0, 12], scale: [0.3, 0.3], time: 0.12}
      - {move: foe, to: [foe, 36], arc: 30, time: 0.6, foe_pose: run}
  mic_drop:
    pools: roast_battle
    steps:
      - {prop: mic, at: [me, 22, -8], pose: attack}
      - {wait: 0.5, say: I'M DONE HERE}
      - {move: me, scale: [-1, 1], time: 0.15, pose: idle}
      - {move: mic, to: [home, 22, 12], angle: 90, time: 0.5, ease: quad_in}
      - {impact: soot, sound: boom, shake: 3, particles: fire}
      - together:
          - {move: foe, to: [foe, 50, 10], angle: 450, arc: 56, time: 0.9, trail: smoke}
          - {move: me, to: [me, -40], time: 0.9, pose: stride}
  slow_roast:
    pools: roast_battle
    steps:
      - {prop: spit, at: [foe_home, 0, 18], behind: true}
      - together:
          - {move: foe, to: [spit, 0, -38], angle: 90, sound: boing}
          - {move: me, to: [spit, -52, -18], pose: cast}
      - repeat: 3
        steps:
          - {move: foe, scale: [-1, 1], time: 0.2, particles: fire, sound: squeak}
          - {move: foe, scale: [1, 1], time: 0.2}
      - {impact: soot, sound: ding, say: WELL DONE}
      - {move: foe, to: [foe_home, 55], angle: 360, arc: 28, time: 0.6, trail: smoke}
  pink_elephant:
    pools: hallucination
    steps:
      - {prop: elephant, at: [floor, -70, -48], alpha: 0.4, sound: magic}
      - {effect: dimensional_shift, time: 0.8}
      - together:
          - {move: elephant, to: [foe, 0, -36], arc: 12, time: 1.1}
          - {move: me, to: [me, -10], angle: -15, time: 0.6, say: IT'S NOT REAL}
      - {move: elephant, alpha: 1, time: 0.25, sound: honk}
      - together:
          - {move: elephant, to: [foe, 0, 12], time: 0.12}
          - {move: foe, to: [foe, 0, 15], scale: [1.9, 0.15], time: 0.12}
      - {impact: bruise, sound: slam, shake: 2}
      - {wait: 0.6}
  mirage:
    pools: hallucination
    steps:
      - {prop: palm, at: [floor, 4], alpha: 0.8, sound: magic}
      - {move: me, to: [me, -18], time: 0.5, pose: cast, say: WATER'S LOVELY}
      - {move: foe, to: [floor, 4, -66], angle: -150, arc: 14, time: 0.6, foe_pose: lift}
      - {remove: palm, particles: smoke}
      - {prop: cactus, at: [floor, 0], sound: pop}
      - {wait: 0.35, foe_pose: run}
      - {move: foe, to: [cactus, 0, -46], time: 0.1}
      - {impact: holes, sound: screech}
      - {move: foe, to: [foe_home, 20], angle: 360, arc: 44, time: 0.7}
  pay_per_word:
    pools: token_economy
    steps:
      - {move: me, to: [foe, -24], time: 0.35, pose: run}
      - {move: foe, to: [foe, 0, -24], angle: 180, pose: lift, say: PAY UP}
      - together:
          - {shoot: coin, at: [foe], to: [foe_home, 6, 16], repeat: 14, spread: 12, gap: 0.07}
          - repeat: 5
            steps: [{move: foe, arc: 9, time: 0.2, sound: ding}]
      - {move: foe, to: [foe_home, 0, -4], time: 0.12}
      - {impact: bruise, sound: bonk}
      - {move: me, to: [home], arc: 16, time: 0.5, pose: win}
  piggy_bank:
    pools: token_economy
    steps:
      - {prop: pig, at: [home, 30, 18], scale: [0.6, 0.6]}
      - together:
          - {shoot: coin, at: [me, 8, -16], to: [pig, 0, -20], arc: 22, repeat: 4, gap: 0.15, sound: ding}
          - {move: pig, scale: [1.2, 1.2], time: 0.8}
      - {move: me, to: [me, 6], arc: 8, time: 0.2, pose: kick, sound: squeak}
      - {move: pig, to: [foe, -18, 18], time: 0.25, trail: dust}
      - {impact: bruise, sound: shatter, say: KEEP THE CHANGE}
      - {remove: pig, particles: debris, colors: [pink, gold]}
      - together:
          - {shoot: coin, at: [foe, -18], to: [foe, -10, 10], arc: 40, repeat: 8, spread: 24, time: 0.5}
          - {move: foe, to: [foe, 38, 10], angle: 90, arc: 18, time: 0.5}
  mightier_pen:
    pools: creative_writing
    steps:
      - {prop: quill, held_by: me, at: [me, 10, -4], angle: -60, pose: cast}
      - {move: quill, angle: 0, time: 0.4}
      - repeat: 3
        steps:
          - together: [{move: me, to: [me, 18], time: 0.14, sound: slash}, {move: foe, to: [foe, 7], time: 0.14}]
          - {move: quill, arc: 12, time: 0.16, particles: splash, colors: [navy]}
      - {impact: splat, sound: splat, say: WRITTEN OUT}
      - {move: foe, to: [foe, 14, -16], alpha: 0.1, angle: 40, time: 0.7}
  plot_twist:
    pools: creative_writing
    steps:
      - {prop: book, held_by: me, at: [me, 26, -6], scale: [0.8, 0.8], pose: cast}
      - {move: me, to: [me, 18], time: 0.5, say: I AM YOUR TOASTER}
      - repeat: 4
        steps:
          - {move: foe, to: [foe, 0, -6], scale: [-0.5, 1.4], time: 0.1, sound: squeak}
          - {move: foe, scale: [0.5, 1.4], time: 0.1}
      - {move: book, to: [me, 72, -34], spin: 360, time: 0.2, pose: attack}
      - {impact: bruise, sound: thud}
      - {move: foe, to: [foe_home, 24], scale: [1, 1], spin: 1080, time: 0.7}
  long_division:
    pools: math_blitz
    steps:
      - {prop: divide, at: [me, 0, -40], pose: lift, sound: ding}
      - {move: divide, scale: [1.7, 1], time: 0.5, sound: slide_up}
      - together: [{move: me, to: [me, 15], angle: 15, pose: attack}, {move: divide, to: [foe, 0, -6], spin: 360}]
      - {impact: plaster, sound: slash, say: NO REMAINDER}
      - {move: foe, to: [foe, 0, 9], scale: [0.5, 0.5], time: 0.1}
      - {move: divide, arc: 16, time: 0.35}
      - {move: foe, to: [foe, 0, 4], scale: [0.25, 0.25], time: 0.1, sound: slash}
      - {move: foe, to: [foe, 44], time: 0.6, foe_pose: run, sound: squeak}
  pi_in_the_face:
    pools: math_blitz
    steps:
      - {prop: pi, at: [me, -10, -18], pose: windup}
      - {move: me, to: [me, -7], angle: -18, time: 0.5}
      - {move: pi, to: [foe, -8, 4], spin: 360, arc: 14, time: 0.314, pose: attack, sound: throw}
      - {impact: splat, sound: splat, say: IT NEVER ENDS}
      - together:
          - {shoot: pi, scale: [0.5, 0.5], at: [me, 20, -10], to: [foe, 40, -10], repeat: 9, gap: 0.1}
          - {move: foe, to: [foe, 52], spin: 1080, time: 1.1}
  trapdoor:
    pools: trap_card
    steps:
      - {prop: lever, at: [home, 20, 18], angle: 25}
      - {move: foe, to: [foe, -14], time: 0.5, say: LEFT A BIT, foe_pose: stride}
      - together: [{move: lever, angle: -35, sound: clang}, {move: me, to: [me, -6], angle: -14, pose: cast}]
      - {prop: hole, at: [foe, 0, 18], behind: true}
      - {wait: 0.4, foe_pose: run}
      - {move: foe, to: [hole], scale: [0.5, 0.02], time: 0.15, sound: slide_down}
      - {move: foe, to: [foe_home, 30, -150], time: 0}
      - {move: foe, to: [foe_home, 30, 8], scale: [1.3, 0.6], time: 0.6, ease: quad_in}
      - {impact: plaster, sound: thud, particles: dust}
      - {wait: 0.45}
  mousetrap:
    pools: trap_card
    steps:
      - {prop: trap, at: [floor, 6]}
      - {prop: snap, at: [trap, 4, -5]}
      - {move: me, to: [me, -24], arc: 10, time: 0.4, pose: crouch, say: FREE CHEESE}
      - {move: foe, to: [trap, -4, -22], angle: -25, arc: 16, time: 0.7, foe_pose: cast}
      - {move: snap, angle: -165, time: 0.08}
      - {impact: plaster, sound: clang}
      - {move: foe, to: [trap, -12, -9], angle: -90, scale: [0.5, 1], time: 0.08}
      - {move: foe, arc: 5, time: 0.6, sound: squeak}
  sunglasses_descend:
    pools: meme_knowledge
    steps:
      - {prop: shades, at: [me, 3, -85]}
      - {move: shades, to: [me, 3, -14], time: 0.9, sound: slide_down}
      - {remove: shades}
      - {prop: shades, held_by: me, at: [me, 3, -14], sound: ding}
      - {move: me, angle: -16, to: [me, -3], say: TOO COOL}
      - {impact: soot, sound: freeze, particles: glow}
      - {move: foe, to: [foe, 66, 10], angle: 90, time: 0.8, ease: quad_out, trail: stars}
  downvoted:
    pools: meme_knowledge
    steps:
      - {prop: thumb, at: [foe, 0, -54], sound: right, foe_pose: win}
      - {move: foe, arc: 10, time: 0.45}
      - {move: me, to: [me, 6], angle: 18, pose: attack}
      - {move: thumb, angle: 180, scale: [1.4, 1.4], time: 0.35, sound: wrong}
      - {move: thumb, to: [foe, 0, -22], time: 0.1}
      - {impact: bruise, sound: thud, say: RATIO}
      - together: [{move: foe, to: [foe, 0, 11], scale: [1.3, 0.35], time: 0.1}, {move: thumb, arc: 18, time: 0.6}]
  emoji_rain:
    pools: emoji_translate
    steps:
      - repeat: 2
        steps: [{move: me, arc: 12, time: 0.25, pose: lift, sound: pop}]
      - together:
          - {shoot: laugh, at: [foe, 0, -100], to: [foe, 0, 8], repeat: 12, spread: 36, time: 0.4}
          - steps: [{move: foe, to: [foe, -24], time: 0.4, foe_pose: block}, {move: foe, to: [foe, 40], time: 0.5}]
      - {prop: laugh, at: [foe, 0, -110], scale: [2.6, 2.6]}
      - {move: laugh, to: [foe, 0, -16], time: 0.2}
      - {impact: bruise, sound: boing}
      - together:
          - {move: foe, to: [foe, 0, 12], scale: [1.4, 0.3], time: 0.1}
          - {move: laugh, to: [foe, 50, -6], spin: 200, arc: 22, time: 0.7}
  heartbreaker:
    pools: emoji_translate
    steps:
      - {prop: heart, at: [me, 16, -12], pose: cast, sound: squeak}
      - together:
          - {move: heart, to: [floor, 0, -46], scale: [2.2, 2.2], time: 0.9, sound: magic}
          - {move: foe, to: [floor, 28, -42], angle: -30, time: 0.9, foe_pose: cast}
      - {move: me, scale: [-1, 1], to: [me, -14], time: 0.4, say: WRONG CHAT, pose: idle}
      - {remove: heart, sound: shatter, particles: stars, colors: [pink]}
      - {move: foe, to: [floor, 26, -7], angle: -90, time: 0.25, ease: quad_in}
      - {impact: plaster, sound: thud}
      - {wait: 0.5}
  overruled:
    pools: debate
    steps:
      - {move: foe, to: [foe, -26], time: 0.45, foe_pose: attack, sound: kazoo}
      - {prop: gavel, held_by: me, at: [me, 8, -14], angle: -110, pose: windup}
      - {move: me, to: [foe, -42, -12], arc: 10, time: 0.4}
      - {move: gavel, angle: 0, time: 0.08, pose: attack}
      - {impact: bruise, sound: bonk, say: OVERRULED}
      - repeat: 2
        steps:
          - together: [{move: gavel, angle: -60, time: 0.2}, {move: foe, to: [foe, 0, 4], scale: [1.2, 0.6], time: 0.1}]
          - {move: gavel, angle: 25, time: 0.12, sound: bonk}
  straw_man:
    pools: debate
    steps:
      - {prop: straw, at: [home, 6, 18], particles: smoke, sound: pop}
      - {move: me, to: [me, -44], time: 0.25, pose: run}
      - {move: foe, to: [straw, 24, -18], time: 0.5, foe_pose: attack}
      - {move: straw, angle: -75, time: 0.4, ease: quad_out, sound: punch, say: NEVER SAID THAT, pose: win}
      - {move: straw, angle: 35, time: 0.1, sound: boing}
      - {impact: bruise, sound: bonk, particles: debris, colors: [khaki]}
      - together:
          - {move: foe, to: [foe_home, 30], spin: 360, arc: 24, time: 0.7}
          - {move: straw, angle: 0, time: 0.7, ease: elastic_out}
  fill_in_the_foe:
    pools: fill_the_blank
    steps:
      - {prop: blank, at: [floor, 0, -3], sound: ding}
      - {move: me, to: [foe, 26], arc: 42, scale: [-1, 1], time: 0.6, pose: jump}
      - {wait: 0.3, pose: kick, say: THE ANSWER IS YOU}
      - {move: foe, to: [blank, 0, -8], angle: -450, arc: 40, time: 0.6, sound: kick}
      - {impact: bruise, sound: right}
      - {move: foe, scale: [0.45, 1.25], time: 0.6, ease: elastic_out}
  rubbed_out:
    pools: fill_the_blank
    steps:
      - {prop: eraser, held_by: me, at: [me, 30, -8], pose: cast}
      - {move: me, to: [foe, -36], time: 0.4}
      - together:
          - {move: foe, alpha: 0.08, to: [foe, 5], time: 1, foe_pose: hit}
          - repeat: 5
            steps: [{move: me, to: [me, 8, -10], time: 0.1, sound: squeak}, {move: me, to: [me, -8, 10], time: 0.1}]
      - {prop: blank, at: [foe, 0, 16]}
      - {impact: holes, sound: pop, particles: dust, say: LEFT BLANK}
      - {move: me, to: [me, -24], time: 0.6, pose: win}
  rewind_punch:
    pools: reverse_engineer
    steps:
      - {move: foe, to: [foe, 50, 10], angle: 450, arc: 30, time: 0.5, foe_pose: hit}
      - {prop: rewind, at: [floor, 0, -70], say: OH. MISSED A BIT}
      - {wait: 0.4}
      - {effect: vhs_tracking, time: 0.7, sound: slide_up}
      - together:
          - {move: foe, to: [foe_home], angle: 0, arc: 30, time: 0.6}
          - {move: me, to: [foe_home, -26], time: 0.6, pose: windup}
      - {impact: bruise, sound: punch, pose: attack}
      - {move: foe, to: [foe, 50, 10], angle: 450, arc: 30, time: 0.5}
  spare_parts:
    pools: reverse_engineer
    steps:
      - {prop: spanner, held_by: me, at: [me, 10, -4], pose: cast}
      - {move: me, to: [foe, -46], time: 0.4}
      - repeat: 3
        steps:
          - together:
              - {move: foe, spin: 60, to: [foe, 0, -2], sound: crunch}
              - {move: spanner, arc: 9}
              - {shoot: cog, at: [foe], to: [foe, 44, 14], arc: 34, spin: 360, time: 0.35}
      - {impact: holes, sound: clang, say: THOSE WERE SPARE}
      - {move: foe, to: [foe_home, 6, 8], scale: [1.3, 0.5], time: 0.7, ease: bounce_out}
  outrun_the_bear:
    pools: survival
    steps:
      - {prop: bear, at: [floor, 170]}
      - {move: bear, to: [foe, 38, 18], time: 0.6, sound: rumble}
      - {move: me, to: [me, -55], scale: [-1, 1], time: 0.4, pose: run, say: ONLY NEED TO BEAT YOU}
      - {move: foe, scale: [-1, 1], time: 0.3, sound: roar}
      - {move: bear, angle: -28, time: 0.1}
      - {impact: plaster, sound: slash}
      - {move: foe, to: [floor, -30, -8], spin: -450, arc: 38, time: 0.7}
  pop_up_tent:
    pools: survival
    steps:
      - {prop: tent, at: [me, 16], scale: [0.25, 0.2], pose: attack}
      - {move: tent, to: [foe, 0, 18], arc: 24, spin: 360, time: 0.5, sound: throw}
      - {move: me, to: [me, -12], time: 0.5, pose: block, say: EASY ASSEMBLY, foe_pose: crouch}
      - {move: tent, scale: [1, 1], time: 0.08}
      - {impact: bruise, sound: boing}
      - {move: foe, to: [foe, 0, -42], angle: 450, arc: 40, time: 0.6}
      - {move: foe, to: [foe, 42, 52], spin: 360, time: 0.4, sound: slide_down}
