role: whiff
props:
  weed: "ring -9 -9 19 19 tan; ring -6 -7 11 13 peru; line -8,-3 6,6 2,-8 -4,8 8,-2 tan"
  manual: "rect -16 -10 33 20 white; rect 0 -10 1 20 gray; text -11 -6 red \"?\"; repeat 4 0 4 rect 4 -7 10 1 gray"
moves:
  ships_in_the_night:
    steps:
      - {wait: 0.3, pose: windup, foe_pose: windup, sound: charge}
      - together:
          - {move: me, to: [floor, 105, -6], angle: 90, time: 0.5, pose: attack, trail: dust}
          - {move: foe, to: [floor, -105, -6], angle: -90, time: 0.5, foe_pose: attack, trail: dust}
      - {wait: 0.5, pose: hit, foe_pose: hit, sound: clang, shake: 2}
  double_faceplant:
    steps:
      - together: [{move: me, to: [me, 10], pose: run}, {move: foe, to: [foe, -10], foe_pose: run}]
      - together:
          - {move: me, to: [floor, -26, -6], arc: 14, angle: 90, pose: lift, sound: slide_down}
          - {move: foe, to: [floor, 26, -6], arc: 20, angle: -90, time: 0.4, foe_pose: lift}
      - {wait: 0.7, sound: splat, say: MEANT TO DO THAT}
  awkward_silence:
    steps:
      - {wait: 0.25, pose: cast, foe_pose: cast, sound: wrong}
      - {shoot: weed, at: [floor, -130, -9], to: [floor, 130, -9], arc: 10, spin: 900, time: 1.1, say: ...}
      - together: [{move: me, scale: [-1, 1], pose: idle}, {move: foe, scale: [-1, 1], foe_pose: idle}]
  slap_fight:
    steps:
      - together: [{move: me, to: [me, 16], angle: -20}, {move: foe, to: [foe, -16], angle: 20}]
      - repeat: 5
        steps: [{wait: 0.09, pose: attack, foe_pose: block, sound: squeak}, {wait: 0.09, pose: block, foe_pose: attack}]
      - {wait: 0.5, pose: crouch, foe_pose: crouch, say: "HAD ENOUGH?"}
  read_the_manual:
    steps:
      - {prop: manual, at: [floor, 0, -26], sound: pop}
      - together: [{move: me, to: [floor, -28, -18], angle: 15}, {move: foe, to: [floor, 28, -18], angle: -15}]
      - {move: manual, spin: 180, time: 0.6, ease: back_in_out, say: "STEP 1: FIGHT?"}
      - {remove: manual, particles: fire, sound: wrong}
      - together: [{move: me, to: [home], arc: 14, pose: hit}, {move: foe, to: [foe_home], arc: 14, foe_pose: hit}]
