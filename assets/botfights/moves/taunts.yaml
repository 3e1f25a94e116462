role: taunt
props:
  cup: "oval -6 -6 13 11 white; rect -6 -6 13 3 peru; ring 5 -4 6 6 white; rect -8 4 17 2 white"
  shades: "rect -9 -2 19 2 ink; repeat 2 10 0 rect -8 0 7 4 ink; dots -6,0 4,0 white"
  violin: "oval -7 -4 8 9 peru; oval -2 -3 7 7 peru; rect 0 -1 12 2 #5A3418"
  bow: line -3,8 3,-8 white
  snore: text -3 -5 white "Z"
moves:
  flex:
    steps:
      - {move: me, to: [me, 0, -7], scale: [1.6, 1.4], time: 0.5, ease: elastic_out, pose: lift, sound: charge}
      - {move: me, to: [home], scale: [0.6, 1], time: 0.35, pose: idle, sound: slide_down}
  tea_break:
    steps:
      - {prop: cup, at: [me, 20, -4], pose: cast, sound: ding}
      - {move: cup, to: [me, 12, -13], angle: -40, time: 0.85, ease: expo_out, say: DO GO ON}
  shades_on:
    steps:
      - {prop: shades, at: [me, 3, -60]}
      - {move: shades, to: [me, 3, -16], time: 0.5, sound: slide_down}
      - {wait: 0.4, pose: win, particles: stars, sound: ding}
  tiny_violin:
    steps:
      - {prop: violin, at: [me, 14, -7], pose: cast, sound: screech, say: SO SAD}
      - {prop: bow, at: [me, 12, -10]}
      - {repeat: 3, steps: [{move: bow, to: [bow, -2, 6], time: 0.14}, {move: bow, to: [bow, 2, -6], time: 0.14}]}
  power_nap:
    steps:
      - {move: me, to: [me, 0, 12], angle: -90, time: 0.15}
      - {shoot: snore, at: [me, -14, -8], to: [me, -4, -40], time: 0.4, repeat: 3, gap: 0.16, sound: buzz}
  tail_wiggle:
    steps:
      - {move: me, scale: [-1, 1], time: 0.1, pose: crouch, say: NYAH NYAH}
      - {repeat: 4, steps: [{move: me, angle: -30, time: 0.1, sound: honk}, {move: me, angle: 0, time: 0.1}]}
  push_ups:
    steps:
      - {move: me, to: [me, 0, 8], angle: 75, time: 0.15, pose: cast, say: 999... 1000}
      - {repeat: 3, steps: [{move: me, arc: 8, time: 0.24, sound: squeak}]}
  take_a_bow:
    steps:
      - {move: me, arc: 24, spin: -360, time: 0.4, pose: jump}
      - {move: me, spin: 55, time: 0.5, ease: expo_out, pose: windup, particles: confetti, sound: cheer}
