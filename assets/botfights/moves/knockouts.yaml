role: ko
props:
  twinkle: poly 0,-9 2,-2 9,0 2,2 0,9 -2,2 -9,0 -2,-2 white
  plug: "rect -44 -1 40 2 gray; rect -6 -6 11 12 white; repeat 2 0 6 rect 5 -4 6 2 gold"
  battery: "rect -12 -6 24 12 white; rect 12 -3 3 6 white; rect -10 -4 20 8 ink; rect -10 -4 3 8 red"
  feather: "poly -12,2 -4,-4 8,-5 13,-2 6,3 white; line -16,4 10,-2 silver"
  weight: "ring -7 -45 15 14 gray; poly -20,-34 20,-34 29,0 -29,0 #4A4E60; text -15 -22 white \"99 TB\""
moves:
  timber:
    steps:
      - {move: me, to: [foe, -26], time: 0.35, pose: run}
      - {impact: plaster, pose: attack}
      - repeat: 2
        steps: [{move: foe, angle: 22, time: 0.22, sound: squeak}, {move: foe, angle: -14, time: 0.22}]
      - {prop: feather, at: [foe, -22, -66], pose: idle, foe_pose: win, say: "I'M FINE!"}
      - {move: feather, to: [foe, 14, -46], arc: -8, angle: -20, time: 0.45}
      - {move: feather, to: [foe, 0, -24], arc: -8, angle: 15, time: 0.45}
      - {move: foe, to: [foe, 14, 12], angle: 90, time: 0.5, ease: cubic_in, foe_pose: hit, say: TIMBER!}
      - {move: foe, to: [foe_home, 14], angle: 0, time: 0, foe_pose: ko, sound: slam, shake: 3, particles: dust}
      - {wait: 0.4, pose: win}
  low_orbit:
    steps:
      - {move: me, to: [foe, -20], time: 0.5, ease: back_in, pose: crouch, sound: charge}
      - {impact: soot, pose: win, sound: launch, shake: 2}
      - {move: foe, to: [floor, 90, -84], scale: [0.05, 0.05], spin: 1080, time: 0.8, ease: quad_out, trail: smoke}
      - {shoot: twinkle, at: [foe], to: [foe], spin: 180, time: 0.5, sound: ding}
      - {move: me, to: [home], time: 0.5, pose: stride, say: 3... 2... 1...}
      - {move: foe, to: [foe_home], scale: [1, 1], angle: 1800, time: 0.45, ease: quad_in, trail: fire}
      - {wait: 0.4, foe_pose: ko, pose: win, sound: boom, shake: 3, particles: debris, at: [foe]}
  unplugged:
    steps:
      - {prop: plug, at: [foe, 12, 6], scale: [-1, 1], behind: true}
      - {move: me, to: [foe, 50], arc: 50, scale: [-1, 1], time: 0.6, pose: jump}
      - {wait: 0.6, pose: crouch, say: "WHAT'S THIS DO?"}
      - together: [{move: plug, to: [plug, 24, -10], time: 0.15}, {move: me, to: [me, 14], time: 0.15, pose: cast}]
      - {impact: soot, sound: zap, particles: sparks}
      - {prop: battery, at: [foe, 0, -38]}
      - {move: foe, to: [foe, 0, 12], scale: [1.3, 0.3], time: 1.1, ease: quad_in, sound: slide_down}
      - {move: foe, to: [foe_home], scale: [1, 1], time: 0, foe_pose: ko, sound: thud}
      - {wait: 0.5, say: OOPS}
  heavy_download:
    steps:
      - {move: me, arc: 8, time: 0.5, pose: win, say: DOWNLOADING..., sound: ding}
      - {move: foe, to: [foe_home, 36], time: 0.5, foe_pose: run}
      - {prop: weight, at: [floor, 84, -130], foe_pose: win}
      - {move: weight, to: [floor, 84, -34], time: 0.5, ease: quad_in, sound: slide_down}
      - {impact: plaster, sound: clang, shake: 3}
      - together:
          - {move: weight, to: [floor, 84, -3], time: 0.08}
          - {move: foe, to: [foe, 0, 16], scale: [1.8, 0.1], time: 0.08}
          - {move: me, arc: 20, time: 0.6, pose: jump}
      - {move: weight, to: [weight, 0, -130], time: 0.5}
      - {move: foe, to: [foe_home, 36], scale: [1, 1], time: 0.5, ease: elastic_out, foe_pose: ko, sound: pop}
