role: perfect
props:
  trophy: |
    ring -22 -40 15 16 gold; ring 8 -40 15 16 gold; poly -15,-44 15,-44 12,-26 3,-18 3,-10 -3,-10 -3,-18 -12,-26 gold
    rect -15 -11 31 11 #7A4524; text -12 -11 white "100%"; line -10,-41 -8,-28 white
moves:
  grand_finale:
    steps:
      - {move: me, to: [foe, -22], time: 0.5, ease: back_in, pose: windup, sound: charge}
      - {move: foe, to: [floor, 0, -76], spin: 360, pose: kick, foe_pose: hit, sound: kick}
      - repeat: 2
        steps:
          - {move: me, to: [floor, -70, -60], scale: [1, 1], time: 0.1, trail: glow}
          - {move: foe, to: [floor, -48, -62], spin: 180, time: 0.14}
          - {move: me, to: [floor, 70, -60], scale: [-1, 1], time: 0.1, sound: punch, trail: glow}
          - {move: foe, to: [floor, 48, -62], spin: 180, time: 0.14, trail: stars}
          - {wait: 0.06, sound: kick, shake: 1}
      - together:
          - {move: me, to: [home], scale: [1, 1], pose: lift}
          - {move: foe, to: [foe_home], angle: 1440, time: 0.5, ease: bounce_out, say: AND THE AWARD...}
      - {prop: trophy, at: [floor, 48, -130], scale: [1.3, 1.3]}
      - {move: trophy, to: [floor, 48, -26], time: 0.6, ease: cubic_in, sound: slide_down, foe_pose: lift}
      - {impact: plaster, sound: bell, shake: 3, particles: stars}
      - together:
          - {move: trophy, to: [me, 0, -22], scale: [1, 1], arc: 30, spin: -360, time: 0.7, foe_pose: ko}
          - {effect: rgb_split, time: 0.3}
      - repeat: 2
        steps:
          - {wait: 0.2, particles: confetti, at: [floor, -90, -70], sound: pop}
          - {wait: 0.2, particles: confetti, at: [floor, 0, -80]}
          - {wait: 0.2, particles: confetti, at: [floor, 90, -70], sound: cheer}
