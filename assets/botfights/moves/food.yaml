props:
  pizza: |
    oval -11 -5 23 11 #D9913B; oval -9 -4 19 8 #FFD95A
    rect -6 -2 3 2 #D63A2E; rect 0 -3 3 2 #D63A2E; rect 4 0 3 2 #D63A2E; rect -2 1 3 2 #D63A2E; dots -3,-1 3,2 green
  peel: "poly -9,0 -3,-4 -1,-9 2,-9 3,-4 10,0 4,-1 1,-3 -3,0 #FFE04A; rect -1 -11 2 2 #7A5A1E; dots -8,0 9,0 #C9A020"
  melon: |
    oval -17 -12 35 25 #2E9E48; line -13,-7 -6,-9 6,-9 13,-7 #17632C; line -16,0 16,0 #17632C
    line -13,7 -6,9 6,9 13,7 #17632C; line -9,-5 -2,-6 #8FE08A
  rind: "oval -13 -9 27 18 #2E9E48; rect -13 1 27 9 clear; rect -12 -1 25 3 #FF5C6C; dots -7,0 -1,1 5,0 9,1 ink"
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
