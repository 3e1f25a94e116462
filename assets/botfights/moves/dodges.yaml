role: dodge
props:
  log: "rect -8 -16 17 34 #8A5A32; oval -8 -19 17 7 tan; dots -4,-6 3,-6 ink; line -4,0 0,3 4,0 ink"
  cape: "poly -14,-14 14,-14 17,16 6,12 -4,17 -16,13 red; rect -17 -15 35 2 gold"
moves:
  duck:
    steps:
      - {move: me, to: [foe, -26], time: 0.25, pose: run}
      - {move: foe, to: [foe, 0, 9], scale: [1.3, 0.5], time: 0.1, foe_pose: crouch, sound: squeak}
      - {move: me, to: [foe_home, 44], arc: 22, spin: 360, time: 0.6, pose: attack, sound: whoosh, say: QUACK!}
      - {move: foe, to: [foe_home], scale: [1, 1], ease: back_out, foe_pose: win}
  limbo_lean:
    steps:
      - {move: me, to: [floor, 0, -38], pose: kick}
      - together:
          - {move: foe, to: [foe, 8, 9], angle: 80, time: 0.2, foe_pose: lift, say: HOW LOW!}
          - {move: me, to: [floor, 100, -38], time: 0.7, sound: slide_down}
      - {move: me, to: [me, 14, 20], time: 0.2}
  decoy_log:
    steps:
      - {move: me, to: [foe, -28], pose: run}
      - {move: foe, to: [foe, 54], time: 0, particles: smoke, sound: pop, foe_pose: win}
      - {prop: log, at: [foe_home]}
      - {wait: 0.2, pose: attack, sound: bonk}
      - {repeat: 3, steps: [{move: me, to: [me, -10], arc: 10, time: 0.22, pose: hit, sound: squeak}]}
  matador:
    steps:
      - {prop: cape, at: [foe, -22], foe_pose: cast}
      - {move: me, to: [foe, -32], angle: 40, time: 0.45, ease: back_in, pose: run, sound: roar}
      - together:
          - {move: cape, to: [foe, -10, -38], angle: 70, foe_pose: win, say: OLE!}
          - {move: me, to: [floor, 145, -18], trail: dust}
      - {move: me, to: [me, -16], angle: -20, time: 0.45, pose: hit, sound: clang, shake: 1}
  paper_thin:
    steps:
      - {move: me, to: [foe, -30], pose: windup}
      - {move: foe, scale: [0.08, 1], time: 0.1, sound: slide_up}
      - {move: me, to: [foe, 40, 12], angle: 90, time: 0.5, ease: bounce_out, pose: attack}
      - {move: foe, scale: [1, 1], time: 0.5, ease: elastic_out, say: "I'M 2D"}
  just_out_of_reach:
    steps:
      - {move: me, to: [foe, -34], time: 0.25, pose: run}
      - repeat: 3
        steps:
          - {move: foe, to: [foe, 18], arc: 6, time: 0.12, pose: attack, sound: whoosh}
          - {move: me, to: [me, 16], time: 0.16, pose: windup}
      - {wait: 0.45, pose: crouch, foe_pose: win, say: HOLD STILL!}
