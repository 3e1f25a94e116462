props:
  mound: "poly -16,0 -9,-9 0,-13 9,-9 16,0 #8A5A32; scatter -9 -8 18 7 12 #C08A50"
  wall: "rect -8 -80 16 80 #B5503A; repeat 10 0 8 line -8,-80 7,-80 tan; repeat 5 0 16 line 0,-80 0,-72 tan"
  portal: "oval -9 -24 19 48 #B45CFF; oval -6 -20 13 40 #24104A; scatter -3 -14 7 28 9 white"
  bush: "oval -20 -26 24 26 #2E9E48; oval -4 -28 24 28 #2E9E48; oval -12 -40 25 28 #3DBB58; scatter -12 -28 26 22 9 red"
  pogo: "rect -1 -4 3 34 silver; rect -8 -6 17 3 red; rect -8 16 17 3 red; repeat 4 0 3 rect -3 21 7 1 white"
  vine: "rect -1 0 3 100 #2E9E48; repeat 6 0 16 oval 1 4 8 4 #6FDB5A; repeat 6 0 16 oval -8 12 8 4 #6FDB5A"
  pole: "rect -1 -34 3 68 #FFD23E; repeat 6 0 12 rect -1 -32 3 4 red"
  trampoline: "thick -16,-8 -19,0 silver; thick 16,-8 19,0 silver; oval -22 -14 45 9 #3A8BFF; oval -17 -12 35 5 ink"
  door: "rect -14 -48 28 48 #A8683A; repeat 2 0 21 rect -9 -43 18 16 #7A4524; oval 8 -26 5 5 gold"
  stilts: "repeat 2 11 0 rect -7 0 3 44 #D9A45B; repeat 2 11 0 rect -9 0 7 3 red"
  chute: |
    oval -26 -44 53 40 red; oval -10 -44 21 40 white; rect -26 -24 53 22 clear
    line -25,-24 0,0 25,-24 white; line -9,-24 0,0 9,-24 white
  tape: "repeat 2 26 0 rect -14 -40 2 40 white; rect -21 -52 43 13 white; text -18 -52 red \"FINISH\""
  stairs: "poly 0,0 0,-14 16,-14 16,-28 32,-28 32,-42 54,-42 54,0 #C9D3E0; repeat 3 16 -14 rect 0 -14 17 3 red"
moves:
  flash_dash:
    pools: speed_blitz
    steps:
      - {move: me, to: [me, -12], time: 0.45, pose: crouch, sound: charge}
      - {move: me, to: [foe, 60], time: 0.1, pose: attack, trail: glow, sound: slash}
      - {move: foe, scale: [-1, 1], time: 0.2}
      - {wait: 0.6, say: YOU MISSED, at: [foe]}
      - {impact: holes, shake: 2}
      - {move: foe, to: [foe, -30, 12], angle: -90, time: 0.5, ease: bounce_out}
  teleport_tap:
    steps:
      - {move: me, scale: [0.1, 2], alpha: 0, sound: zap}
      - {move: me, to: [foe, 26], time: 0.3}
      - {move: me, scale: [-1, 1], alpha: 1, time: 0.15, particles: glow}
      - {wait: 0.45, say: PSST, pose: cast}
      - {move: foe, scale: [-1, 1], time: 0.2, pose: windup}
      - {impact: bruise, pose: attack}
      - {move: foe, to: [home], arc: 20, spin: -360, time: 0.5}
  wall_jump:
    steps:
      - {prop: wall, at: [floor, -104], sound: rumble}
      - {move: me, to: [floor, -84, -58], arc: 12, angle: 80, time: 0.45, pose: jump}
      - {move: me, to: [me, -5], time: 0.25, pose: crouch, sound: squeak}
      - {move: me, to: [foe, -20, -12], angle: 380, time: 0.28, pose: kick, trail: sparks}
      - {impact: bruise, sound: kick}
      - together: [{move: foe, to: [foe, 58], angle: 35}, {move: me, to: [floor, 0, -18], arc: 24, time: 0.5}]
  moonwalk:
    pools: meme_knowledge
    steps:
      - {move: me, scale: [-1, 1], time: 0.2, sound: pop}
      - repeat: 4
        steps:
          - {move: me, to: [me, 13], time: 0.16, pose: stride, sound: squeak, trail: stars}
          - {move: me, to: [me, 6], time: 0.14, pose: run}
      - {move: me, angle: -30, time: 0.15, pose: windup}
      - {impact: bruise, say: BACKWARDS COMPATIBLE}
      - {move: foe, to: [foe, 54], angle: -35, time: 0.8, foe_pose: stride}
  burrow:
    pools: survival
    steps:
      - {move: me, to: [me, 0, 14], arc: 34, angle: 180, time: 0.45, pose: lift}
      - {move: me, alpha: 0, time: 0, particles: debris, sound: crunch}
      - {prop: mound, at: [home, 0, 18]}
      - {move: mound, to: [floor, 48], time: 0.8, trail: dust, sound: rumble}
      - {move: me, to: [foe, -4, 14], angle: 360, time: 0}
      - {impact: plaster, pose: win, particles: debris}
      - together:
          - {move: me, to: [foe_home], alpha: 1, time: 0.15, say: IS THIS THE BEACH}
          - {move: foe, to: [foe, 50], arc: 65, spin: 360, time: 0.9}
  portal_loop:
    pools: crit
    steps:
      - {move: me, to: [me, -6], pose: cast, sound: magic}
      - {prop: portal, at: [foe, 0, 18], angle: 90, behind: true}
      - {prop: portal, name: top, at: [foe, 0, -66], angle: 90}
      - {wait: 0.35, foe_pose: lift}
      - repeat: 5
        steps:
          - {move: foe, to: [floor, 48, 0], time: 0.2, sound: whoosh}
          - {move: foe, to: [floor, 48, -80], time: 0}
      - {remove: portal, say: BREAK;}
      - {move: foe, to: [floor, 48, -6], time: 0.12}
      - {impact: plaster, sound: slam, shake: 3}
      - {move: foe, scale: [1.8, 0.3], time: 0.5, ease: elastic_out}
  sneaky_shrub:
    pools: trap_card
    steps:
      - {prop: bush, held_by: me, at: [me, 0, 14], pose: crouch, sound: pop}
      - repeat: 2
        steps:
          - {move: foe, scale: [-1, 1], time: 0.1}
          - {move: me, to: [me, 33], arc: 4, sound: squeak}
          - {move: foe, scale: [1, 1], time: 0.1}
          - {wait: 0.3}
      - {move: foe, angle: -25, say: NICE SHRUB}
      - {move: bush, to: [me, 0, -30], time: 0.1, pose: attack}
      - {impact: bruise, particles: debris, colors: [green]}
      - {move: foe, to: [foe, 42], arc: 16, angle: 20, time: 0.5}
  pogo_stomp:
    steps:
      - {prop: pogo, held_by: me, at: [me, 4], pose: cast}
      - {move: me, to: [me, 0, -14], time: 0.15}
      - {repeat: 2, steps: [{move: me, to: [me, 28], arc: 22, time: 0.35, sound: boing}]}
      - {move: me, to: [foe, -4, -48], arc: 26, time: 0.4, sound: boing}
      - {impact: holes, sound: bonk}
      - together:
          - {move: foe, to: [foe, 0, 8], scale: [1.4, 0.55], time: 0.6, ease: elastic_out}
          - {move: me, to: [floor, 105, -32], arc: 24, time: 0.6}
  vine_swing:
    pools: survival
    steps:
      - {prop: vine, at: [floor, -10, -130], angle: 45}
      - {move: me, to: [floor, -81, -56], arc: 10, time: 0.45, pose: lift}
      - together:
          - {move: vine, angle: -25, time: 0.7}
          - {move: me, to: [floor, 30, -36], arc: -18, time: 0.7, pose: kick, say: AAH-EE-AAH!, sound: kazoo}
      - {impact: bruise, sound: kick}
      - together: [{move: foe, to: [foe, 84], arc: 36, spin: 720, time: 0.6}, {move: me, to: [floor, 34, -18]}]
  pole_vault:
    steps:
      - {prop: pole, at: [me, 10], angle: 90}
      - together: [{move: me, to: [me, 24], time: 0.4, pose: run}, {move: pole, to: [floor, 0, -8], time: 0.4}]
      - together:
          - {move: pole, to: [floor, 14, -34], angle: 180, time: 0.5, sound: boing}
          - {move: me, to: [floor, 14, -72], angle: 180, time: 0.5, pose: lift}
      - {move: me, to: [foe, 0, -28], angle: 360, time: 0.3}
      - {impact: plaster, say: STUCK THE LANDING, sound: cheer}
      - together: [{move: foe, to: [foe, 0, 12], angle: 90, time: 0.1}, {move: me, to: [me, 0, 18], time: 0.1}]
      - {wait: 0.6}
  trampoline_bomb:
    steps:
      - {prop: trampoline, at: [floor, -14]}
      - {move: me, to: [floor, -14, -28], arc: 20, pose: jump}
      - {move: me, arc: 34, time: 0.45, sound: boing}
      - {move: me, to: [floor, 20, -170], sound: boing}
      - {move: foe, to: [floor, 20, -18], angle: 20, time: 0.6, foe_pose: stride, say: "HELLO?"}
      - {move: me, to: [foe, 0, -10], time: 0.18, pose: crouch}
      - {impact: bruise, sound: slam, shake: 2}
      - {move: foe, to: [floor, -14, -20], arc: 12, spin: -180, time: 0.25}
      - {move: foe, to: [floor, -90, -18], arc: 55, spin: -540, time: 0.6, sound: boing}
  screen_wrap:
    pools: code_golf
    steps:
      - {move: me, scale: [-1, 1], time: 0.15, pose: run}
      - {move: me, to: [floor, -190, -18], time: 0.45, trail: dust}
      - {move: foe, arc: 10, time: 0.6, foe_pose: win, say: COWARD!}
      - {move: me, to: [floor, 190, -18], time: 0}
      - {move: me, to: [foe, 20], time: 0.35, pose: kick, sound: whoosh}
      - {impact: bruise, say: OVERFLOW}
      - {move: foe, to: [floor, -40, -6], angle: -90, time: 0.6, ease: quad_out, trail: dust}
  door_to_door:
    pools: riddle
    steps:
      - {prop: door, at: [floor, -20], sound: pop}
      - {move: me, to: [floor, -20, -18], alpha: 0, time: 0.4, pose: run}
      - {prop: door, name: exit, at: [floor, 90]}
      - {move: foe, to: [floor, 66, -18], scale: [-1, 1], time: 0.7, sound: bonk, say: "WHO'S THERE?"}
      - {move: me, to: [floor, 94, -18], time: 0}
      - {move: exit, to: [floor, 66], time: 0.08}
      - {impact: plaster, sound: slam}
      - together:
          - {move: me, alpha: 1, time: 0.1, pose: win}
          - {move: foe, to: [floor, 14, -18], scale: [0.25, 1], time: 0.7, ease: expo_out}
  leapfrog:
    steps:
      - {move: me, to: [floor, 0, -18], arc: 18, time: 0.35, pose: crouch, sound: boing}
      - {move: me, to: [foe, 30], arc: 42, time: 0.45, pose: jump, foe_pose: crouch}
      - {move: foe, to: [me, 30], arc: 42, time: 0.45, pose: crouch, foe_pose: jump, say: MY TURN!}
      - {wait: 0.2, foe_pose: crouch, pose: windup}
      - {impact: bruise, pose: kick, sound: kick}
      - {move: foe, to: [floor, 148, -18], arc: 30, spin: 360, time: 0.5}
  knee_slide:
    steps:
      - {move: me, to: [me, -46], time: 0.4, pose: stride}
      - {move: me, to: [foe, -14, 6], angle: -40, time: 0.6, pose: lift, trail: sparks, sound: screech}
      - {impact: bruise, at: [foe, 0, 10]}
      - together:
          - {move: me, to: [floor, 125, -12], time: 0.7, ease: quad_out, trail: sparks, say: GOOOAL!}
          - {move: foe, arc: 48, spin: -720, time: 0.7}
  stilt_walk:
    pools: wild
    steps:
      - {move: me, to: [me, 0, -42], time: 0.25, pose: lift, sound: slide_up}
      - {prop: stilts, held_by: me, at: [me, 0, 16]}
      - repeat: 2
        steps:
          - {move: me, to: [me, 18], angle: 12, time: 0.25, sound: bonk}
          - {move: me, to: [me, 18], angle: -12, time: 0.25, sound: bonk}
      - {move: me, to: [me, -12, 8], angle: -50, time: 0.12}
      - {impact: bruise, say: THE HIGH GROUND}
      - {move: foe, to: [foe, 72], arc: 48, spin: 360, time: 0.7}
  parachute_drop:
    steps:
      - {move: me, to: [floor, 20, -140], time: 0.3, pose: jump, sound: launch}
      - {prop: chute, held_by: me, at: [me, 0, -12]}
      - {move: me, to: [floor, 70, -70], angle: -15, time: 0.5, ease: sine_out, pose: lift}
      - together: [{move: me, to: [floor, 20, -60], angle: 15, time: 0.6}, {move: foe, to: [floor, 20, -18]}]
      - {remove: chute, sound: pop}
      - {move: me, to: [foe, 0, -14], time: 0.12, pose: crouch}
      - {impact: bruise, sound: thud}
      - {move: foe, to: [foe, 0, 12], scale: [1.6, 0.3], time: 0.6, ease: elastic_out}
  lag_spike:
    pools: hallucination
    steps:
      - {effect: scanline_glitch, time: 1}
      - repeat: 3
        steps: [{move: me, to: [me, 30], time: 0.2, pose: run}, {move: me, to: [me, -30], time: 0, sound: glitch}]
      - {wait: 0.6, say: RECONNECTING...}
      - {impact: bruise}
      - {repeat: 3, steps: [{move: foe, to: [foe, 18], spin: 120, time: 0}, {wait: 0.2, sound: punch}]}
      - {move: me, to: [foe_home, -20], time: 0, pose: attack}
      - {wait: 0.4}
  photo_finish:
    pools: speed_blitz
    steps:
      - {prop: tape, at: [floor, 90], behind: true}
      - {move: me, to: [me, -30], angle: 20, time: 0.6, pose: crouch, say: ON YOUR MARKS}
      - {move: me, to: [foe, -12], time: 0.25, pose: run, sound: pew, trail: dust}
      - {impact: bruise}
      - together: [{move: me, to: [floor, 80, -18]}, {move: foe, to: [floor, 104, -6], angle: 90}]
      - {wait: 0.7, particles: confetti, sound: cheer, say: "I WON?"}
  take_the_stairs:
    pools: reverse_engineer
    steps:
      - {prop: stairs, at: [floor, -30], behind: true}
      - {repeat: 3, steps: [{move: me, to: [me, 20, -14], arc: 6, time: 0.22, pose: stride, sound: thud}]}
      - {wait: 0.6, pose: crouch, say: HUFF... PUFF...}
      - {move: me, to: [foe, -8, -12], spin: 450, time: 0.35, ease: quad_in, pose: hit}
      - {impact: bruise, sound: crunch}
      - together: [{move: me, to: [foe_home, 0, 12]}, {move: foe, to: [foe, 36], spin: 360, time: 0.6}]
