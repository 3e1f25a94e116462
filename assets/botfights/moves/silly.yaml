props:
  vacuum: "oval -24 0 22 16 #C9365A; thick -6,6 4,-4 18,-4 #8C96AD; poly 17,-5 26,-12 26,4 17,-2 #55505F"
  string: "rect 0 0 60 1 #FFD23E"
  wool: "oval -12 -12 25 25 #FFD23E; line -9,-6 9,4 #B88A10; line -9,3 7,9 #B88A10; line -3,-10 10,-3 #B88A10"
  roller: "line 0,0 16,0 #8C96AD; line 16,0 16,-10 #8C96AD; rect 12 -26 9 17 #FF7AC8; rect -6 -2 8 4 #8A5A2B"
  wet_paint: 'rect -16 -14 33 24 white; text -9 -15 red "WET"; text -15 -4 red "PAINT"'
  top_hat: "rect -11 -2 23 3 #30283F; rect -7 -18 15 16 #30283F; rect -7 -6 15 3 #FF5C6C"
  rabbit: oval -7 -4 15 12 white; oval 2 -10 10 9 white; rect 3 -19 3 10 white; rect 8 -19 3 10 white; dots 9,-7 ink
  pillow: "poly 0,-11 16,-9 33,-12 31,0 33,12 16,9 0,11 2,0 white; repeat 4 6 0 rect 7 -8 2 17 #9CC8F5"
  feather: "oval -5 -2 11 4 white; line -7,0 4,0 silver"
  chicken: |
    thick 0,0 9,0 orange; line -3,-4 0,0 -3,4 orange; oval 7 -6 20 13 #FFE04A; rect 24 -2 12 5 #FFE04A
    oval 33 -5 10 10 #FFE04A; repeat 3 3 0 rect 34 -8 2 4 red; poly 42,-3 49,-5 44,0 49,5 42,3 orangered
    rect 38 -3 2 2 ink; rect 30 -2 2 5 red; line 12,0 16,3 21,0 orange
  kazoo: "poly 0,-2 10,-5 32,-3 32,3 10,5 0,2 crimson; rect 16 -9 8 5 gold; rect 14 -11 12 3 gold; line 6,-1 30,-1 pink"
  note: "oval -6 2 8 6 aqua; rect 0 -8 2 13 aqua; poly 1,-8 7,-4 7,-1 1,-4 aqua"
  cushion: "oval -14 -11 27 12 hotpink; poly 10,-6 20,-9 20,-1 10,-4 deeppink; line -8,-7 -2,-9 white"
  box: "rect -11 -19 23 20 royalblue; poly 0,-16 7,-9 0,-2 -7,-9 gold; line 12,-9 17,-9 17,-15 21,-15 silver"
  jester: |
    line 0,8 -5,11 5,14 -5,17 5,20 -5,23 5,26 0,29 white; oval -8 -8 17 17 white; oval -2 -1 5 4 red
    poly -8,-4 -14,-14 -4,-10 0,-18 4,-10 14,-14 8,-4 purple; repeat 2 7 0 rect -4 -3 2 2 ink; line -4,4 0,6 4,4 red
  plunger: "rect -24 -1 24 3 burlywood; oval -4 -9 22 19 firebrick; rect 8 -10 12 21 clear; rect 6 -10 3 21 red"
  balloon: "line 0,0 2,-8 -1,-16 0,-22 white; oval -11 -47 23 26 red; oval -6 -42 4 7 pink; rect -2 -22 5 2 red"
  dart: "line 0,0 9,0 white; rect -5 -1 7 3 gold; poly -11,-4 -4,0 -11,4 lime"
  sock: |
    rect -6 -14 12 20 white; oval -6 0 23 11 white; repeat 2 0 5 rect -6 -12 12 2 red; oval 10 2 7 8 olive
    repeat 3 7 0 line -5,-17 -3,-20 -6,-23 -4,-27 greenyellow
  duck: |
    oval -20 -12 38 24 gold; poly -24,-16 -10,-8 -18,2 gold; oval 1 -28 20 20 gold; oval 17 -18 11 6 orangered
    rect 13 -22 3 3 ink; oval -11 -5 17 10 orange
  duster: |
    rect 0 -1 18 3 peru; oval 15 -10 19 9 hotpink; oval 15 2 19 9 violet; oval 17 -4 23 9 aqua; line 18,0 34,0 teal
  teeth: |
    oval -11 -11 23 8 hotpink; oval -11 3 23 7 hotpink; rect -11 -6 4 11 crimson; rect -17 -4 3 9 gold
    repeat 4 4 0 repeat 2 0 7 rect -5 -5 3 3 white; repeat 2 9 0 rect -7 10 7 3 orange; rect -14 0 3 1 gold
  bubble: "oval -26 -26 53 53 #A0E8FF55; ring -26 -26 53 53 white; line -18,-8 -15,-15 -8,-19 white"
  wand: "rect 0 -1 10 2 violet; oval 9 -6 12 12 violet; oval 12 -3 6 6 clear"
  blower: |
    rect -8 -3 38 7 magenta; repeat 5 7 0 rect -5 -3 3 7 yellow; oval 24 -11 14 14 magenta; ring 27 -8 8 8 yellow
  brick: "rect -8 -5 16 6 red; repeat 3 5 0 rect -7 -8 3 3 tomato; line -8,0 7,0 darkred"
  gnome: |
    rect -7 -11 15 10 royalblue; repeat 2 9 0 rect -7 -2 6 3 brown; oval -6 -22 13 11 peachpuff
    poly -7,-16 7,-16 0,-4 white; poly -8,-20 8,-20 0,-38 red; dots -2,-18 3,-18 ink
  roll: "rect -9 -8 18 17 white; oval 4 -8 10 17 gainsboro; oval 7 -3 4 7 peru; rect -9 8 11 9 white"
  wrap: "oval -13 -25 27 44 white; repeat 6 0 6 line -10,-15 10,-19 silver; rect -3 -16 13 4 ink; dots 1,-14 6,-14 aqua"
  horse: |
    thick -20,13 -10,18 10,18 20,13 red; thick -12,16 -8,3 8,3 12,16 tan; oval -14 -4 28 11 tan
    poly 6,0 12,-17 17,-15 25,-8 22,-5 16,-8 13,3 tan; thick 5,-4 10,-17 brown
    thick -14,-1 -20,6 brown; dots 17,-12 ink
  drape: |
    rect -12 -22 25 41 white; oval -12 -31 25 22 white; repeat 4 7 0 oval -13 15 5 7 clear
    repeat 2 8 0 oval -3 -20 4 7 ink
  cymbal: "oval -3 -16 7 33 gold; oval 1 -4 6 9 goldenrod; line -1,-11 -1,5 lightyellow"
  flower: |
    oval -4 -10 9 21 white; oval -10 -4 21 9 white; oval -4 -4 9 9 orange; dots 0,0 ink
  drop: "oval -4 -2 9 5 deepskyblue; dots 1,-1 white"
moves:
  pillow_fight:
    steps:
      - {prop: pillow, held_by: me, at: [me, 8, -6], angle: -110, pose: windup}
      - {move: me, to: [foe, -38], arc: 18, time: 0.45, sound: boing}
      - repeat: 3
        steps:
          - {move: pillow, angle: -10, time: 0.1, pose: attack}
          - together:
              - {move: pillow, angle: -110, time: 0.2, pose: windup, sound: thud}
              - {move: foe, to: [foe, 3], arc: 5, time: 0.2, foe_pose: hit}
      - {impact: bruise, sound: pop, say: BEDTIME.}
      - {remove: pillow}
      - together:
          - {shoot: feather, at: [foe, 0, -50], to: [foe, 0, 12], repeat: 12, spread: 26, spin: 200, time: 0.6}
          - {move: foe, to: [foe, 14, 11], angle: 90, time: 0.8, ease: bounce_out}
  rubber_chicken:
    steps:
      - {prop: chicken, held_by: me, at: [me, 10, -4], angle: -70, sound: squeak, say: EN GARDE}
      - {move: me, to: [me, -12], arc: 8, time: 0.4}
      - {move: chicken, spin: 720, time: 0.5, sound: whoosh}
      - together: [{move: me, to: [foe, -54], time: 0.15, pose: attack}, {move: chicken, spin: 60, time: 0.15}]
      - {impact: bruise, sound: squeak, particles: stars}
      - together:
          - {move: foe, to: [foe, 26], spin: 360, arc: 22, time: 0.6}
          - {move: chicken, spin: 65, time: 0.8, ease: elastic_out, sound: honk}
  kazoo_blast:
    steps:
      - {prop: kazoo, held_by: me, at: [me, 8, -11], pose: cast}
      - {move: me, scale: [1.4, 1.15], angle: -12, time: 0.6, sound: slide_up}
      - together:
          - {move: me, to: [me, -20], scale: [0.8, 1], angle: 0, time: 0.8, sound: kazoo}
          - {shoot: note, at: [me, 40, -12], to: [foe, 10, -10], repeat: 10, spread: 12}
          - {move: foe, to: [foe, 22], angle: 30, time: 0.8, foe_pose: block}
      - {impact: bruise, sound: kazoo, say: I TAKE REQUESTS}
      - {move: foe, to: [foe, 35], spin: 690, arc: 12, time: 0.6}
  whoopee_cushion:
    pools: trap_card
    steps:
      - {prop: cushion, at: [me, 14], pose: attack}
      - {move: cushion, to: [foe_home, 20, 18], arc: 60, time: 0.5, say: HAVE A SEAT}
      - {move: foe, to: [cushion, 0, -22], arc: 12, time: 0.4, foe_pose: crouch}
      - {move: cushion, scale: [1.4, 0.3], time: 0.25, sound: buzz, particles: smoke, colors: [greenyellow]}
      - {impact: soot, sound: kazoo}
      - together:
          - {move: foe, to: [foe_home, 40], arc: 65, time: 0.9, trail: smoke, colors: [greenyellow]}
          - {move: me, to: [me, -10, 10], angle: -85, time: 0.6, ease: bounce_out, pose: win}
  loose_thread:
    steps:
      - {move: me, to: [foe, -30], time: 0.35, pose: run}
      - {wait: 0.5, pose: attack, say: YOU'VE GOT A LITTLE...}
      - {prop: string, at: [foe], scale: [-0.2, 1]}
      - together:
          - {move: me, to: [home, -34], time: 1, pose: run, sound: slide_down}
          - {move: string, scale: [-2, 1], time: 1}
          - repeat: 3
            steps: [{move: foe, scale: [-0.6, 0.9], time: 0.16}, {move: foe, scale: [0.3, 0.8], time: 0.16}]
      - {impact: plaster, sound: pop, particles: dust}
      - {prop: wool, held_by: foe, at: [foe], scale: [3.3, 1.3]}
      - {remove: string}
      - {move: foe, to: [foe, 30, 8], arc: 10, time: 0.6}
  jack_in_the_box:
    pools: riddle
    steps:
      - {prop: box, at: [floor, 14]}
      - together: [{move: me, to: [box, -26, -18], pose: crouch}, {move: foe, to: [box, 20, -18], angle: -25}]
      - repeat: 3
        steps: [{move: box, arc: 4, time: 0.25, sound: ding}]
      - {prop: jester, at: [box, 0, -15], scale: [1, 0.3], behind: true}
      - {move: jester, to: [box, 0, -47], scale: [1, 1], time: 0.1}
      - {impact: bruise, sound: boing}
      - together:
          - {move: foe, to: [foe_home, 25], angle: 360, arc: 50, time: 0.8}
          - {move: jester, angle: 20, time: 0.8, ease: elastic_out}
  fresh_coat:
    steps:
      - {prop: roller, held_by: me, at: [me, 8, 8], pose: cast}
      - {move: me, to: [foe, -34], time: 0.4}
      - repeat: 3
        steps:
          - {move: me, to: [me, 0, -14], time: 0.14, sound: squeak, particles: splash, at: [foe], colors: ["#FF7AC8"]}
          - {move: me, to: [me, 0, 14], time: 0.14}
      - {impact: splat, sound: splat, particles: splash, colors: ["#FF7AC8"]}
      - {prop: wet_paint, held_by: foe, at: [foe, 0, 2], sound: pop}
      - {move: foe, to: [foe, 22], scale: [0.8, 1], time: 0.8, foe_pose: lift, say: NEEDS A SECOND COAT}
  plunger_pull:
    steps:
      - {move: me, to: [foe, -44], time: 0.35, pose: run}
      - {prop: plunger, held_by: foe, at: [foe, -13, -12], sound: splat, pose: cast}
      - repeat: 3
        steps:
          - together: [{move: me, to: [me, -13], angle: -20}, {move: foe, to: [foe, -11], scale: [1.4, 0.9]}]
          - {move: foe, scale: [1, 1], time: 0.1, sound: squeak}
      - {impact: bruise, sound: pop, say: UNBLOCKED}
      - together: [{move: me, to: [home, -20], angle: -360, time: 0.6}, {move: foe, to: [foe, 70], time: 0.4}]
  balloon_ride:
    steps:
      - {move: me, to: [foe, -28], time: 0.35, pose: attack, say: HOLD THIS}
      - {prop: balloon, held_by: foe, at: [foe, -8, -8], sound: squeak}
      - together: [{move: foe, to: [foe, 14, -36], angle: 10, time: 0.9, foe_pose: lift}, {move: me, to: [home]}]
      - {shoot: dart, at: [me, 14, -8], to: [balloon, 0, -30], angle: -30, sound: throw}
      - {remove: balloon, sound: pop, particles: confetti}
      - {wait: 0.35, foe_pose: run}
      - {move: foe, to: [foe_home, 14, 9], scale: [1.4, 0.5], angle: 0, time: 0.18}
      - {impact: plaster, sound: thud, particles: dust}
      - {wait: 0.4}
  spring_cleaning:
    steps:
      - {prop: vacuum, held_by: me, at: [me, 2], pose: cast, sound: engine}
      - {move: foe, to: [foe, 26], time: 0.6, foe_pose: run, say: LIFT YOUR FEET}
      - {move: foe, to: [me, 28, -4], angle: 90, scale: [0.1, 0.5], time: 0.4, ease: expo_in, sound: whoosh}
      - {move: foe, alpha: 0, time: 0}
      - {repeat: 2, steps: [{move: me, to: [me, 14], arc: 8, time: 0.2, sound: rumble}]}
      - {move: foe, to: [me, -24, 6], alpha: 1, time: 0}
      - {impact: soot, sound: boom, particles: smoke}
      - {move: foe, to: [home, -60], arc: 24, scale: [1, 1], angle: -360, time: 0.7, trail: dust}
  stinky_sock:
    pools: survival
    steps:
      - {move: me, to: [me, 9], arc: 7, angle: -15, time: 0.4, pose: kick, say: THREE WEEKS OLD}
      - {prop: sock, at: [me, 22], sound: pop}
      - {move: sock, to: [foe, -16, -14], arc: 22, time: 0.7, trail: smoke, colors: [greenyellow]}
      - {move: foe, angle: -14, time: 0.35, sound: squeak}
      - {impact: splat, sound: wrong, particles: smoke, colors: [greenyellow]}
      - {move: foe, to: [foe, 8, 13], scale: [1.3, 0.25], angle: 0, time: 0.9, sound: slide_down}
  bath_duck:
    pools: crit
    steps:
      - {prop: duck, at: [me, 22], scale: [0.3, 0.3], pose: attack, sound: squeak}
      - {move: duck, to: [floor, 0, -4], arc: 14, time: 0.4}
      - {move: foe, to: [foe, -16], arc: 6, time: 0.35, foe_pose: win}
      - together:
          - {move: duck, to: [floor, -10, -22], scale: [1.9, 1.9], time: 0.6, sound: roar}
          - {move: me, to: [me, -32], arc: 12, time: 0.5}
      - {move: duck, to: [foe, 0, -10], arc: 35, time: 0.4}
      - {impact: bruise, sound: squeak, shake: 2, say: QUACK.}
      - together: [{move: foe, to: [foe, 0, 14], scale: [1.8, 0.2], time: 0.1}, {move: duck, arc: 14, time: 0.6}]
  hat_trick:
    pools: wild
    steps:
      - {prop: top_hat, at: [me, 26, 0], angle: 180, pose: cast, sound: magic, say: NOTHING UP MY SLEEVE}
      - {move: me, to: [me, -14], arc: 6, time: 0.6}
      - {move: top_hat, angle: 270, time: 0.2}
      - {shoot: rabbit, at: [top_hat, 6], to: [foe, -6, -6], arc: 12, repeat: 7, gap: 0.09, spread: 8, sound: pop}
      - {impact: bruise, sound: bonk, particles: stars}
      - together:
          - {move: foe, to: [foe, 36], arc: 12, angle: 40, time: 0.6}
          - {move: me, angle: 50, time: 0.5, pose: win, say: TA-DA}
  tickle_attack:
    steps:
      - {prop: duster, held_by: me, at: [me, 14, -2], pose: cast}
      - {move: me, to: [foe, -50], time: 0.5, say: COOCHY COO}
      - repeat: 5
        steps:
          - together: [{move: duster, angle: -20, time: 0.09}, {move: foe, angle: 14, arc: 6, time: 0.09}]
          - together: [{move: duster, angle: 15, time: 0.09}, {move: foe, angle: -14, time: 0.09, sound: squeak}]
      - {impact: holes, sound: pop, particles: debris}
      - {move: foe, to: [foe, 55, 6], angle: 450, time: 0.7}
  chattering_teeth:
    steps:
      - {prop: teeth, at: [home, 24, 5], pose: crouch}
      - {move: me, to: [me, 5], angle: 15, time: 0.3, sound: charge}
      - repeat: 4
        steps:
          - together:
              - {move: teeth, to: [teeth, 22], arc: 10, time: 0.2, sound: chomp}
              - {move: foe, to: [foe, 6], arc: 3, time: 0.2, foe_pose: block}
      - {impact: holes, sound: crunch}
      - {remove: teeth}
      - {prop: teeth, held_by: foe, at: [foe, -12, 9]}
      - repeat: 2
        steps: [{move: foe, to: [foe, 14], arc: 32, time: 0.4, sound: chomp}]
  bubble_trouble:
    steps:
      - {prop: wand, held_by: me, at: [me, 12, -10], pose: cast}
      - {prop: bubble, at: [me, 32, -10], scale: [0.1, 0.1]}
      - {move: bubble, to: [foe, 0, -4], scale: [1, 1], time: 0.6, sound: magic}
      - together:
          - {move: bubble, to: [floor, 0, -62], time: 0.8}
          - {move: foe, to: [floor, 0, -62], angle: 180, time: 0.8, foe_pose: run}
      - {move: me, to: [floor, -36, -52], time: 0.25, pose: attack, say: BOOP}
      - {remove: bubble, sound: pop, particles: splash}
      - {move: foe, to: [floor, 0, -22], time: 0.2}
      - {impact: bruise, sound: bonk}
      - {move: me, to: [home], time: 0.45, ease: bounce_out}
  party_blower:
    steps:
      - {prop: blower, held_by: me, at: [me, 13, -11], scale: [0.5, 0.7]}
      - {move: me, to: [me, -6], angle: -20, scale: [1.2, 1], time: 0.6, sound: slide_up}
      - together:
          - {move: me, to: [me, 12], angle: 0, scale: [1, 1], time: 0.12}
          - {move: blower, to: [me, 22, -11], scale: [1.8, 1], time: 0.12}
      - {impact: bruise, sound: kazoo, particles: confetti, say: SURPRISE!}
      - {move: foe, to: [foe, 16], angle: 55, time: 0.8, ease: elastic_out}
  toy_brick:
    pools: crit
    steps:
      - {prop: brick, at: [me, 14], pose: attack}
      - {move: brick, to: [floor, 22], time: 0.4, ease: bounce_out}
      - together:
          - {move: me, to: [me, -15], pose: block}
          - {move: foe, to: [brick, 4, -22], time: 0.5, foe_pose: stride}
      - {zoom: 2, at: [foe], time: 0.4}
      - {impact: plaster, sound: crunch, shake: 3, say: BAREFOOT!}
      - {zoom: 1, at: [floor, 0, -40], time: 0.1}
      - repeat: 4
        steps: [{move: foe, to: [foe_home, 10], arc: 16, time: 0.24, foe_pose: kick, sound: squeak}]
  garden_gnome:
    pools: wild
    steps:
      - {prop: gnome, at: [floor, 115], sound: ding}
      - {move: me, to: [me, -8], angle: -8, time: 0.4, pose: attack, say: BEHIND YOU}
      - repeat: 2
        steps:
          - {move: foe, scale: [-1, 1], time: 0.1}
          - {wait: 0.25}
          - {move: foe, scale: [1, 1], time: 0.1}
          - {move: gnome, to: [gnome, -20], time: 0.08, sound: squeak}
      - {move: gnome, to: [foe, 36, 2], angle: -90, time: 0.15}
      - {impact: holes, sound: bonk}
      - {move: foe, to: [floor, -10, -7], angle: -90, arc: 30, time: 0.6}
  loo_roll_mummy:
    steps:
      - {prop: roll, held_by: me, at: [me, 18, -4], pose: cast}
      - repeat: 2
        steps:
          - {move: me, to: [foe, 28], arc: 12, time: 0.28, sound: whoosh}
          - {move: me, to: [foe, -40], time: 0.22}
      - {prop: wrap, held_by: foe, at: [foe], sound: pop}
      - {wait: 0.4, say: THAT'S A WRAP, pose: kick}
      - {impact: plaster, sound: kick}
      - {move: foe, to: [foe, 24, 6], angle: 90, time: 0.7, ease: bounce_out}
  rocking_horse:
    steps:
      - {prop: horse, held_by: me, at: [me, 0, 10]}
      - {move: me, to: [me, 0, -10], time: 0.15, pose: win, say: CHAAARGE!}
      - repeat: 3
        steps: [{move: me, angle: 22, time: 0.18, sound: squeak}, {move: me, to: [me, 2], angle: -22, time: 0.18}]
      - {remove: horse, particles: dust}
      - {move: me, to: [foe, -20, -8], angle: 90, arc: 24, time: 0.3, sound: boing}
      - {impact: bruise, sound: bonk}
      - together: [{move: foe, to: [foe, 42], angle: 40, time: 0.5}, {move: me, to: [me, 8, 18], time: 0.3}]
  bedsheet_ghost:
    pools: hallucination
    steps:
      - {prop: drape, held_by: me, at: [me], sound: whoosh}
      - {move: me, to: [floor, -10, -34], time: 0.5, ease: sine_in_out}
      - {move: me, to: [foe, -34, -6], arc: -12, time: 0.5, sound: slide_up}
      - {move: me, scale: [1.5, 1.5], time: 0.1, say: BOO.}
      - {impact: bruise, sound: screech}
      - {move: foe, to: [foe, 0, -55], scale: [0.6, 1.4], time: 0.2}
      - {move: foe, to: [floor, 140, -18], scale: [-1, 1], time: 0.6, foe_pose: run, trail: dust}
  cymbal_sandwich:
    steps:
      - {prop: cymbal, at: [foe, 45, -14]}
      - {prop: cymbal, name: other, at: [foe, -45, -14], scale: [-1, 1]}
      - repeat: 3
        steps: [{move: me, arc: 6, time: 0.25, pose: lift, sound: thud}]
      - together: [{move: cymbal, to: [foe, 5, -14], time: 0.1}, {move: other, to: [foe, -5, -14], time: 0.1}]
      - {impact: bruise, sound: clang, pose: cast, say: BA-DUM TSS}
      - {move: foe, scale: [0.3, 1.3], time: 0.06}
      - repeat: 7
        steps: [{move: foe, to: [foe, 7], time: 0.05}, {move: foe, to: [foe, -6], time: 0.05}]
  squirting_flower:
    steps:
      - {prop: flower, held_by: me, at: [me, 10, -2], say: SMELL THIS}
      - {move: foe, to: [me, 44], angle: -22, time: 0.7, foe_pose: stride}
      - {shoot: drop, at: [flower], to: [foe, -8, -10], repeat: 3, time: 0.2, sound: squeak}
      - {impact: splat, sound: splash, particles: splash}
      - together:
          - {shoot: drop, at: [flower], to: [floor, 110, -28], repeat: 18, gap: 0.03, spread: 4, scale: [2, 2]}
          - {move: foe, to: [floor, 110, -24], angle: 70, time: 0.4}
          - {move: me, to: [me, -30], time: 0.8}
  conga_line:
    pools: wild
    steps:
      - {prop: gnome, held_by: me, at: [me, -20, 18]}
      - {prop: duck, held_by: me, at: [me, -44, 10], scale: [0.7, 0.7]}
      - {prop: teeth, held_by: me, at: [me, -72, 5], say: EVERYBODY CONGA}
      - repeat: 4
        steps:
          - together:
              - {move: me, to: [me, 18], arc: 6, time: 0.28, pose: cast, sound: kazoo}
              - {move: foe, arc: 4, time: 0.28, foe_pose: win}
      - {impact: bruise, pose: kick, sound: kick, particles: confetti}
      - together:
          - {move: foe, to: [floor, -90, -18], arc: 55, spin: -360, time: 0.8}
          - {move: me, to: [me, 50], time: 0.8}
