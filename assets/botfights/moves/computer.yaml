props:
  screen: |
    rect -28 -24 57 44 gainsboro; rect -25 -21 51 38 #1850D8; repeat 2 9 0 rect -19 -16 3 4 white
    line -20,-4 -17,-8 -10,-8 -7,-4 white; repeat 3 0 5 rect -20 2 34 2 lightblue; rect -4 20 9 4 gray
  cursor: "poly 0,0 0,22 5,17 9,26 13,24 9,16 16,16 white"
  bin: |
    poly -15,-30 15,-30 12,0 -12,0 silver; rect -17 -33 35 4 gainsboro; repeat 4 6 0 rect -10 -25 2 21 gray
  ad: |
    rect -20 -14 41 28 lightyellow; rect -20 -14 41 6 magenta; rect 15 -13 4 4 red; text -11 -8 red "WOW!"
    rect -12 4 25 7 limegreen
  prize: |
    rect -17 -13 35 26 white; rect -17 -13 35 6 dodgerblue; rect 12 -12 4 4 red; text -12 -4 green "$$$$"
  dialog: |
    rect -24 -16 49 32 gainsboro; rect -24 -16 49 6 navy; oval -10 -8 21 21 red; thick -4,-2 4,6 white
    thick 4,-2 -4,6 white
  spinner: |
    oval -3 -17 7 7 white; oval 7 -12 7 7 aqua; oval 11 -3 7 7 deepskyblue; oval 7 7 6 6 dodgerblue
    oval -3 11 6 6 royalblue; oval -12 7 5 5 blue; oval -16 -2 4 4 navy
  plug: "rect -8 -7 13 15 white; repeat 2 0 7 rect 5 -4 8 2 gold; thick -8,0 -18,3 -26,-3 -38,4 dimgray"
  socket: "rect -5 -13 11 26 ivory; repeat 2 0 7 rect -3 -4 6 2 ink"
  zip: |
    rect -19 -18 16 5 goldenrod; rect -19 -14 39 29 gold; repeat 7 0 4 rect -2 -14 3 2 ink
    repeat 7 0 4 rect 1 -12 3 2 dimgray; rect -2 -6 6 10 silver
  keys: |
    rect 0 -9 48 19 gainsboro; repeat 9 5 0 repeat 2 0 5 rect 2 -7 4 4 slategray; rect 12 4 24 4 slategray
  key: "rect -4 -4 9 9 gainsboro; rect -2 -3 5 5 white; dots 0,-1 ink"
  mail: "rect -10 -7 21 14 white; line -10,-7 0,2 10,-7 gray; oval 6 -10 7 7 red"
  track: "rect -30 -6 61 13 white; rect -28 -4 57 9 #26263A"
  fill: "rect 0 -3 55 7 lime"
  wall: |
    poly -14,-36 -12,-54 -5,-44 0,-62 6,-45 12,-55 14,-36 orange; poly -7,-36 0,-50 7,-36 yellow
    rect -14 -38 29 38 firebrick; repeat 5 0 8 line -14,-35 14,-35 wheat
    repeat 2 14 0 repeat 2 0 16 rect -7 -35 1 8 wheat
    repeat 2 0 16 rect 0 -27 1 8 wheat
  floppy: |
    rect -12 -12 25 25 royalblue; rect -6 -12 13 9 silver; rect 2 -11 3 6 ink; rect -9 1 19 12 white; line -6,5 6,5 red
  robot: |
    rect -26 -12 53 25 white; rect -21 -6 12 12 gray; rect -19 -4 8 8 white; oval 4 -10 13 13 peachpuff
    rect 5 -10 11 3 brown; dots 8,-4 12,-4 ink; line 8,-1 12,-1 ink; rect 1 4 19 7 royalblue
  cross: "thick -12,-12 12,12 red; thick 12,-12 -12,12 red"
moves:
  blue_screen:
    pools: crit
    steps:
      - {move: me, to: [me, 16], time: 0.3, pose: cast, sound: charge}
      - {move: foe, to: [foe, -22, -10], time: 0.25, foe_pose: kick}
      - {effect: scanline_glitch, time: 0.5, sound: glitch}
      - repeat: 4
        steps: [{move: foe, to: [foe, 7], time: 0.02}, {wait: 0.07}, {move: foe, to: [foe, -7], time: 0.04}]
      - {prop: screen, held_by: foe, at: [foe, 0, -16]}
      - {impact: soot, sound: wrong, say: "UNSAVED WORK?"}
      - {wait: 0.6, pose: win}
      - {move: foe, to: [foe_home, 0, 4], angle: 80, time: 0.5, ease: bounce_out}
  drag_to_the_bin:
    steps:
      - {prop: bin, at: [floor, 108]}
      - {prop: cursor, at: [me, 14, -30], pose: cast}
      - {move: cursor, to: [foe, 0, -12], arc: 14, time: 0.45}
      - together:
          - {move: cursor, to: [bin, 0, -68], time: 0.7, sound: pop}
          - {move: foe, to: [bin, 0, -58], scale: [0.75, 0.75], time: 0.7, foe_pose: run}
          - {move: me, to: [me, 22], angle: 10, time: 0.7}
      - {move: foe, to: [bin, 0, -31], angle: 180, time: 0.2}
      - {prop: bin, name: front, at: [bin]}
      - {impact: splat, sound: crunch, say: "ARE YOU SURE? YES."}
      - {move: foe, arc: 5, time: 0.6}
  pop_up_ads:
    pools: meme_knowledge
    steps:
      - {move: me, to: [me, -9], arc: 8, pose: attack, say: YOU HAVE WON!}
      - {prop: ad, at: [foe, -28, -20], sound: ding}
      - {move: foe, to: [foe, 18], foe_pose: block}
      - {prop: prize, at: [foe, 22, -26], sound: ding}
      - {move: foe, to: [foe, -14], foe_pose: crouch}
      - {shoot: prize, at: [foe, 0, -12], to: [foe, 0, -16], spread: 32, repeat: 9, time: 0.4, sound: right}
      - {prop: ad, name: big, at: [foe, 0, -22], scale: [1.7, 1.7]}
      - {impact: bruise, sound: slam}
      - together: [{move: foe, to: [foe, 0, 13], scale: [1.5, 0.3]}, {move: big, to: [foe, 0, -14], time: 0.7}]
  force_quit:
    steps:
      - {prop: dialog, at: [floor, -5, -62], sound: ding, say: NOT RESPONDING}
      - {move: foe, alpha: 0.5, to: [foe, -8], time: 0.6, foe_pose: run}
      - {move: me, to: [dialog, -20, 6], time: 0.3, ease: back_in, pose: attack}
      - {impact: holes, sound: glitch}
      - together: [{move: foe, scale: [2, 0.06], alpha: 1, time: 0.15}, {move: me, to: [home, 14], time: 0.3}]
      - {move: foe, scale: [0.04, 0.04], time: 0.2, sound: slide_down}
      - {wait: 0.5}
  buffering:
    pools: speed_blitz
    steps:
      - {move: foe, to: [floor, -8, -42], time: 0.35, foe_pose: kick, pose: block, sound: whoosh}
      - {prop: spinner, at: [foe, 0, -30], sound: buzz}
      - together:
          - {move: spinner, spin: 900, time: 1.2}
          - {move: me, to: [floor, 34, -18], time: 1.2, pose: stride, say: TAKE YOUR TIME}
      - {remove: spinner, sound: ding}
      - {move: foe, to: [floor, -125, -26], time: 0.2}
      - {impact: plaster, sound: slam, particles: debris}
      - {move: foe, to: [foe, 10, 18], angle: 90, time: 0.5, ease: bounce_out}
  pull_the_plug:
    steps:
      - {prop: socket, at: [floor, 104, -13]}
      - {prop: plug, at: [floor, 94, -13], behind: true}
      - {move: me, to: [floor, 84, -24], arc: 50, spin: 360, time: 0.65, pose: jump}
      - {wait: 0.4, pose: crouch, say: WHAT DOES THIS DO}
      - {move: plug, to: [floor, 76, -42], angle: -40, time: 0.15, pose: lift, sound: pop}
      - {impact: soot, sound: zap, particles: sparks}
      - {move: foe, to: [foe, -12, 6], angle: -65, alpha: 0.6, time: 0.9, sound: slide_down, foe_pose: crouch}
  zip_archive:
    pools: token_economy
    steps:
      - {move: me, to: [me, 28], pose: cast}
      - {move: foe, scale: [0.4, 1], sound: crunch}
      - {move: foe, scale: [0.4, 0.4], sound: crunch}
      - {prop: zip, held_by: foe, at: [foe], scale: [2.5, 2.5], sound: slide_up}
      - {move: me, to: [foe, -32], time: 0.45, say: MOSTLY EMPTY SPACE}
      - {impact: bruise, sound: kick, pose: kick}
      - {move: foe, to: [foe, 55, 3], spin: 720, arc: 26, time: 0.7}
  keyboard_smash:
    pools: code_golf
    steps:
      - {prop: keys, held_by: me, at: [me, 6, -12], angle: -120, pose: windup}
      - {move: me, to: [me, -16], angle: -14, time: 0.4, sound: roar}
      - {move: me, to: [foe, -42, -10], angle: 0, arc: 20, time: 0.35}
      - {move: keys, angle: 5, time: 0.08, pose: attack}
      - {impact: holes, sound: shatter, say: ASDFGHJKL}
      - together:
          - {shoot: key, at: [foe, 0, -20], to: [foe, 10, 4], spread: 28, arc: 40, repeat: 10, gap: 0.03, time: 0.5}
          - {move: foe, to: [foe, 18, 5], scale: [1.2, 0.7], angle: 20, time: 0.6, ease: elastic_out}
  reply_all:
    steps:
      - {shoot: mail, at: [me, 14], to: [foe, -8, -12], arc: 16, time: 0.45, pose: attack}
      - {move: me, to: [me, -22], time: 0.4, pose: crouch, sound: ding, say: OOPS. REPLY ALL}
      - together:
          - {shoot: mail, at: [floor, -160, -55], to: [foe, 20], repeat: 24, gap: 0.03, spread: 22, sound: rumble}
          - {move: foe, to: [foe, 34], angle: 22, time: 1, foe_pose: block}
      - {impact: plaster, sound: ding}
      - {move: foe, to: [foe, 20, 11], angle: 90, arc: 14, time: 0.5}
  forced_update:
    steps:
      - {prop: track, at: [foe, 0, -52]}
      - {prop: fill, at: [track, -27], scale: [0.05, 1]}
      - {move: fill, scale: [0.95, 1], time: 0.6, sound: charge, foe_pose: lift}
      - {move: me, to: [me, -6, 10], angle: -85, time: 0.7, say: 99 PERCENT...}
      - together:
          - {move: track, to: [foe, 0, 4], time: 0.14}
          - {move: fill, to: [foe, -27, 4], time: 0.14}
          - {move: foe, to: [foe, 0, 14], scale: [1.5, 0.22], time: 0.14}
      - {impact: bruise, sound: slam}
      - {move: fill, scale: [0.05, 1], time: 0.6, sound: slide_down}
  firewall:
    pools: survival
    steps:
      - {move: foe, to: [foe, 22], time: 0.35, foe_pose: windup}
      - {prop: wall, at: [floor, -12], scale: [1, 0.1], pose: lift}
      - together:
          - {move: wall, scale: [1, 1], sound: rumble}
          - {move: foe, to: [floor, 10, -18], time: 0.4, foe_pose: run}
          - {move: me, to: [me, -12], arc: 6}
      - {impact: soot, sound: slam, particles: fire, say: ACCESS DENIED}
      - {move: foe, scale: [0.4, 1.1], time: 0.3}
      - repeat: 3
        steps: [{move: foe, to: [foe, 26], scale: [1, 1], arc: 14, time: 0.25, trail: fire}]
  floppy_flurry:
    steps:
      - {prop: floppy, at: [me, 0, -34], pose: lift, sound: ding}
      - {move: me, scale: [-1, 1], time: 0.3}
      - together:
          - {move: me, scale: [1, 1], to: [me, 10], pose: attack}
          - {shoot: floppy, at: [me, 14], to: [foe, 90], repeat: 3, gap: 0.1, spin: 720, time: 0.5, sound: throw}
          - {move: foe, arc: 40, time: 0.75, foe_pose: jump}
      - {move: floppy, to: [foe, -8, -12], spin: 720, time: 0.2, sound: slash}
      - {impact: plaster, sound: clang, say: NOTHING CAN SAVE YOU}
      - {move: foe, to: [foe, 32], spin: 360, arc: 10, time: 0.6}
  are_you_human:
    pools: wild
    steps:
      - {prop: robot, at: [floor, 0, -52], pose: cast, sound: ding, say: PROVE YOU'RE HUMAN}
      - {move: foe, to: [foe, -14], time: 0.35, foe_pose: stride}
      - repeat: 2
        steps: [{move: foe, arc: 20, time: 0.35, foe_pose: attack, sound: buzz}]
      - {prop: cross, held_by: foe, at: [foe, 0, -10]}
      - {impact: soot, sound: wrong, say: ROBOT DETECTED}
      - together:
          - {move: foe, to: [floor, 125, -18], spin: 360, time: 0.5}
          - {move: me, to: [me, -42], time: 0.9, pose: stride}
  copy_and_paste:
    pools: hallucination
    steps:
      - {prop: cursor, at: [me, -14, -28], sound: pop}
      - {move: cursor, to: [me, 20, -4], time: 0.4}
      - {move: me, to: [me, 8], angle: 12, pose: attack, say: PASTE PASTE PASTE}
      - together:
          - {shoot: cursor, at: [me, 20, -8], to: [foe, -20], angle: 115, repeat: 14, spread: 16, sound: pew}
          - repeat: 5
            steps: [{move: foe, to: [foe, 5], arc: 5, time: 0.2, foe_pose: hit, sound: pop}]
      - {impact: holes, sound: zap}
      - {move: foe, to: [foe, 12], scale: [1, -1], arc: 22, time: 0.5}
