arenas:
  arcade:    # The claw has finally caught something: a customer.
    light: "#EBDDFF"
    flicker: 0.08
    ambience: botfights/ambience/hum.yaml
    back: |
      fade 0 0 320 98 #120A28 #2A1848; line 0,22 20,30 40,22 60,30 80,22 100,30 120,22 #7A2A78
      repeat 4 33 0 rect 98 46 27 52 #2E2858; repeat 2 66 0 rect 99 47 25 6 #8A3868
      repeat 2 66 0 rect 132 47 25 6 #2E7880; repeat 4 33 0 rect 101 55 21 17 #0C1020
      repeat 4 33 0 rect 96 75 31 4 #443C78; repeat 4 33 0 rect 104 71 2 4 #A04050; repeat 4 33 0 rect 109 86 5 5 ink
      repeat 3 6 0 repeat 2 0 4 rect 104 57 3 2 #48A060; rect 136 58 1 6 silver; rect 152 63 1 6 silver
      poly 167,71 173,61 178,68 183,63 187,71 #6848A0; line 203,68 209,68 209,60 216,60 #B09838
      rect 32 24 54 74 #A03868; rect 36 36 46 40 #24385C; text 47 24 gold "CLAW"; rect 40 82 14 11 ink
      repeat 5 9 0 oval 37 69 9 8 #D890B0; repeat 3 14 0 oval 41 66 7 7 #78C890
      rect 240 24 70 42 #443C78; rect 242 26 66 38 #0C1020; text 251 27 gold "HI SCORE"
      text 245 39 #70E0F0 "GRAN 99999"; text 245 51 #A078C0 "YOU      3"
      rect 0 98 320 26 #1C163C; repeat 10 34 0 repeat 2 12 12 line 0,105 3,102 6,105 9,102 #2A6470
      repeat 10 34 0 repeat 2 -14 12 ring 20 102 6 4 #702E68; scatter 0 99 320 25 50 #786830
    layers:
      - {art: "line 0,0 0,7 silver; line -5,13 -4,8 4,8 5,13 silver; rect -4 11 8 6 #4070D0; oval -3 22 8 8 tan;
           rect -4 16 9 7 #E05040; dots -1,26 2,26 ink; line -4,11 -9,7 #4070D0; line 4,11 9,7 #4070D0",
         at: [59, 36], motion: sway, amount: [22, 0]}
      - {art: 'text -33 -5 #E060B0 "INSERT COIN"', at: [162, 32], motion: blink, period: 1.6}
      - {art: "rect 0 0 2 2 white", at: [144, 63], motion: bob, amount: [6, 4], period: 1}
      - {art: "repeat 2 50 0 repeat 9 0 8 rect -26 0 2 2 yellow", at: [59, 27], motion: pulse, period: 0.8}
    weather: {colors: ["#FF60C088", "#60E0FF88"], velocity: [0, -8], each_second: 5}
    crowd:    # Joysticks on their break.
      rest: rect -6 -5 13 5 slategray; rect -1 -12 2 7 silver; oval -4 -19 9 9 main; dots -2,-15 2,-15 white;
        dots 4,-6 5,-6 red
      cheer: rect -6 -5 13 5 slategray; thick 0,-6 4,-14 silver; oval 1 -22 9 9 main; dots 3,-19 7,-19 white;
        rect 4 -17 3 2 ink; dots 4,-6 5,-6 yellow
      spans: [[238, 310]]
      spacing: 18

  ice_rink:    # A walrus resurfaces the ice, and a skater cannot stop spinning.
    light: "#E4F2FF"
    ambience: botfights/ambience/wind.yaml
    back: |
      fade 0 0 320 76 #141C38 #34486C; repeat 8 40 0 line 0,22 20,8 40,22 #44587C; rect 0 22 320 1 #44587C
      repeat 4 0 7 repeat 32 10 0 rect 1 45 8 4 #2C3458; repeat 11 32 0 rect 0 54 1 22 #7898B8
      rect 0 54 320 22 #A8D8FF18; repeat 10 32 0 line 8,66 15,58 #FFFFFF30
      rect 126 20 68 27 #0C1020; text 130 22 #C89850 "TEETH LOST"; text 151 34 #E05848 "412"
      repeat 3 18 0 repeat 2 222 0 poly 22,24 35,24 35,38 28,43 22,38 #8A3848
      repeat 3 18 0 repeat 2 222 0 oval 26 29 6 6 #C8A850
      rect 0 74 320 18 #7C90A8; rect 0 73 320 2 #9A4450; rect 0 89 320 3 #A89850
      fade 0 92 320 32 #7CA4C0 #9CC0D4; rect 158 92 4 32 #B0788C; ring 122 99 76 21 #5880B8
      repeat 2 160 0 rect 78 92 3 32 #6890C4; repeat 5 66 0 line 4,116 20,112 38,114 #BCD8E4
      repeat 6 4 0 line 286,76 286,97 #C8D8E0; repeat 5 0 4 line 284,78 308,78 #C8D8E0
      line 283,98 283,74 309,74 309,98 #D03A3A
    layers:
      - art: |
          rect -22 -17 46 14 #3C68A0; rect 0 -24 24 8 #5080B8; repeat 2 28 0 oval -18 -6 8 8 ink
          rect -27 -3 8 3 silver; oval -20 -32 17 18 #8A6450; oval -16 -39 13 12 #8A6450; oval -10 -33 10 5 tan
          repeat 2 4 0 rect -8 -29 1 7 white; dots -9,-36 -6,-36 ink; rect -15 -41 10 3 red; rect 18 -27 3 3 orange
        at: [150, 94]
        motion: drift
        amount: [20, 0]
      - {art: "oval -3 -12 7 7 tan; rect -2 -5 5 7 #E070B0; rect -7 1 15 2 pink; line -9,-6 0,-3 9,-6 tan;
           line -6,11 0,3 6,11 white", at: [252, 86], motion: spin, period: 0.7}
      - {art: "rect -3 -1 7 3 ink; line -12,0 -5,0 #FFFFFF88", at: [100, 96], motion: drift, amount: [260, 1]}
      - {art: "oval -3 -3 7 6 red; oval -7 -7 15 14 #FF303044", at: [296, 69], motion: pulse, period: 1}
    weather: {colors: ["#FFFFFFAA"], velocity: [-6, 12], each_second: 8, sway: 3}
    crowd:    # Snowmen.
      rest: oval -5 -9 11 10 white; oval -4 -16 9 8 white; rect -4 -9 9 2 main; rect -3 -19 7 4 dark;
        dots -2,-13 1,-13 ink; line 0,-11 4,-11 darkorange
      cheer: oval -5 -9 11 10 white; oval -4 -22 9 8 white; rect -4 -9 9 2 main; rect -3 -25 7 4 dark;
        dots -2,-19 1,-19 ink; line 0,-17 4,-17 darkorange; line -5,-7 -7,-16 peru; line 5,-7 7,-16 peru
      y: 73
      spans: [[12, 76], [228, 276]]
      spacing: 16

  stadium:    # The blimp is unimpressed, and the mascot is being chased off the pitch.
    ambience: botfights/ambience/murmur.yaml
    back: |
      fade 0 0 320 70 #182050 #8A5878; poly 0,34 80,50 160,55 240,50 320,34 320,88 0,88 #303450
      line 0,34 80,50 160,55 240,50 320,34 #7880A0; scatter 0 56 320 26 500 #6C5468; scatter 0 56 320 26 400 #48648C
      repeat 2 270 0 scatter 0 45 50 12 50 #8C7478; repeat 3 0 9 rect 0 62 320 1 #22243C
      repeat 2 272 0 rect 23 30 2 16 #7880A0; repeat 2 272 0 rect 12 21 24 11 #484C68
      repeat 2 272 0 repeat 4 6 0 rect 13 23 4 7 #FFF8D0; rect 0 82 320 11 #28385C
      text 36 82 #A8A070 "EAT SOUP"; text 130 82 #6078A0 "GO, SPORTS"; text 232 82 #A8A070 "MORE SOUP"
      rect 0 93 320 31 #2E6A3C; repeat 6 60 0 poly 0,93 30,93 22,123 -8,123 #377846
      rect 0 97 320 1 #88B890; rect 160 97 1 27 #88B890; ring 124 102 73 18 #88B890
      line 304,96 304,70 gold; line 293,48 293,70 315,70 315,48 gold
    layers:
      - {art: 'poly -20,0 -31,-9 -31,9 #A04848; oval -26 -9 54 19 #A8ACC0; rect -5 9 13 4 #484C68;
           text -10 -5 #802838 "MEH."', at: [150, 33], motion: drift, amount: [30, 2], period: 5}
      - {art: "repeat 7 5 0 repeat 3 1 8 line -17,0 -17,-4 #C8A890; repeat 7 5 0 repeat 3 1 8 rect -18 0 3 2 #B85858",
         at: [120, 61], motion: drift, amount: [50, 2], period: 0.8}
      - art: |
          oval -5 -22 11 19 #D8A860; oval -2 -25 6 22 #B84830; line 0,-16 2,-13 0,-10 2,-7 gold; dots 0,-21 2,-21 white
          line -5,0 0,-4 5,-1 white; rect -32 -13 8 9 #D8D840; oval -31 -19 7 7 tan; rect -32 -20 9 2 ink
          line -34,0 -28,-4 -23,-1 ink; line -25,-10 -16,-20 peru; ring -18 -27 9 9 white
        at: [165, 95]
        motion: drift
        amount: [18, 1]
        period: 0.4
      - {art: "repeat 2 272 0 oval -156 -12 40 24 #FFF8D033", at: [160, 26], motion: pulse, period: 3}
    weather: {colors: [gold, white, tomato], velocity: [6, 16], each_second: 7, sway: 5}
    crowd:    # Fans with foam fingers.
      rest: rect -4 -7 9 7 main; rect -1 -7 2 7 white; oval -3 -13 7 7 tan; rect -3 -14 8 2 main; dots -1,-10 1,-10 ink
      cheer: rect -4 -7 9 7 main; rect -1 -7 2 7 white; oval -3 -13 7 7 tan; dots -1,-11 1,-11 0,-9 ink;
        line 4,-7 6,-13 tan; rect 4 -19 6 6 accent; rect 5 -24 2 5 accent
      y: 81
      spans: [[8, 92], [228, 284]]
      spacing: 14

  circus:    # An elephant has the high wire, and the human cannonball never lands.
    light: "#FFEED8"
    ambience: botfights/ambience/murmur.yaml
    back: |
      rect 0 0 320 98 #54202E; repeat 10 32 0 rect 0 40 16 58 #6A5054; poly 0,0 320,0 320,40 0,40 #6E2434
      poly 160,-30 -30,40 10,40 #8A7068; poly 160,-30 50,40 86,40 #8A7068; poly 160,-30 118,40 146,40 #8A7068
      poly 160,-30 174,40 202,40 #8A7068; poly 160,-30 234,40 270,40 #8A7068; poly 160,-30 310,40 350,40 #8A7068
      repeat 20 16 0 oval 0 36 16 9 #8A6834; rect 0 0 320 98 #1A102355
      poly 160,58 134,94 186,94 #1E1020; repeat 2 180 0 rect 68 20 4 76 #A88848
      repeat 2 180 0 rect 61 56 18 3 #B84048; line 72,57 160,60 248,57 #B8B0A0
      thick 282,80 300,62 #5068B0; poly 268,60 280,50 306,78 294,88 #5068B0; thick 268,60 280,50 gold
      oval 286 76 18 18 #A88848; oval 292 82 6 6 ink
      rect 0 91 320 8 #8A2C38; repeat 14 24 0 poly 4,95 10,92 16,95 10,98 #B89848; rect 0 90 320 1 #C8A890
      rect 0 99 320 25 #7A5A3C; oval 76 101 168 22 #927048; scatter 0 100 320 24 160 #684A34
    layers:
      - art: |
          oval -14 -25 25 17 #8890A8; rect -3 -10 6 10 #8890A8; thick -10,-12 -19,-9 #8890A8; oval 5 -29 13 13 #8890A8
          thick 16,-21 21,-21 23,-27 #8890A8; oval 2 -28 8 11 #68708C; dots 13,-25 ink; line 23,-27 23,-33 white
          poly 17,-33 23,-37 29,-33 #E05868; poly -16,-11 -8,-17 2,-17 10,-11 #E898B8
        at: [160, 60]
        motion: sway
        amount: [13, 0]
        period: 2.6
      - {art: "rect -5 -2 12 5 white; oval -11 -4 7 7 red; line 6,-1 13,-3 white; line 6,1 13,4 white;
           poly -4,-2 9,-8 6,-3 gold; repeat 3 6 0 oval 17 -1 3 3 #FFFFFF55", at: [250, 34], motion: drift,
         amount: [-190, 8]}
      - {art: "line -6,0 -6,44 6,44 6,0 tan; line 0,44 0,50 peru; oval -3 49 7 9 peru; oval -4 56 9 7 peru;
           rect -2 59 5 3 wheat; dots -1,59 1,59 ink", at: [34, -6], motion: sway, amount: [26, 0], period: 2.8}
      - {art: "poly 0,0 -24,104 24,104 #FFF0B018", at: [104, 0], motion: sway, amount: [24, 0], period: 7}
    weather: {colors: [gold, hotpink, turquoise], velocity: [0, 14], each_second: 6, sway: 5}
    crowd:    # Clowns.
      rest: oval -4 -10 9 10 main; repeat 2 8 0 rect -7 -2 7 2 red; repeat 2 8 0 oval -6 -18 5 5 accent;
        oval -3 -16 7 7 white; rect 0 -13 2 2 red; dots -2,-14 2,-14 ink
      cheer: oval -4 -10 9 10 main; repeat 2 8 0 rect -7 -2 7 2 red; repeat 2 8 0 oval -6 -18 5 5 accent;
        oval -3 -16 7 7 white; rect 0 -13 2 2 red; repeat 2 14 0 rect -8 -23 3 3 gold; rect -1 -27 3 3 cyan
      spans: [[42, 84], [232, 272]]
      spacing: 19

  dojo:    # The master is meditating so hard that he has dozed off in mid-air.
    light: "#FFF4E4"
    ambience: botfights/ambience/birds.yaml
    back: |
      rect 0 0 320 98 #382A30; fade 92 24 136 62 #6A5C58 #54484A; repeat 8 17 0 rect 92 24 1 62 #483A3C
      repeat 4 0 15 rect 92 38 136 1 #483A3C; rect 92 84 136 14 #40302F; rect 159 24 2 60 #382A30
      rect 0 18 320 6 #2A1E24; repeat 2 142 0 rect 86 18 6 80 #4E2C2A
      oval 242 28 60 54 #2A1E24; oval 245 31 54 48 #8A6470; oval 276 38 12 12 #D8A888
      poly 252,69 268,47 289,72 280,77 264,77 #4C4668; poly 264,53 268,47 273,53 #C0B8C8
      line 246,50 256,42 268,39 #382A30; scatter 250 36 18 10 22 #E0A0B4
      rect 8 28 22 42 #A89878; repeat 2 0 42 rect 6 27 26 2 #2A1E24; ring 12 33 14 14 #382A30
      text 13 52 #382A30 "OW"; oval 42 72 32 7 #7A3038; rect 38 78 40 3 #5C4030; repeat 2 34 0 rect 40 81 2 17 #5C4030
      rect 0 98 320 26 #585838; rect 0 97 320 2 #2A1E24; rect 0 110 320 1 #444630
      repeat 6 64 0 rect 0 99 1 11 #444630; repeat 5 64 0 rect 32 111 1 13 #444630
    layers:
      - art: |
          oval -12 3 25 7 #B8B0A0; oval -7 -8 15 15 #C8C0B0; rect -7 2 15 2 ink; oval -5 -17 11 11 tan
          poly -4,-10 4,-10 0,2 white; repeat 2 5 0 line -4,-13 -2,-13 ink; oval 3 -12 6 6 #A8D8F0AA
        at: [58, 54]
        motion: bob
        amount: [0, 4]
        period: 5
      - {art: 'text 0 0 #C8C0B0 "z"; text 6 -5 #C8C0B0 "Z"', at: [67, 29], motion: pulse, period: 2.5}
      - {art: "line 0,0 0,8 ink; oval -5 7 11 14 #B86040; rect -2 9 5 10 #E0A060", at: [89, 20], motion: sway,
         amount: [6, 0], period: 4}
      - {art: "line 0,0 0,8 ink; oval -5 7 11 14 #B86040; rect -2 9 5 10 #E0A060", at: [231, 20], motion: sway,
         amount: [6, 0], period: 4, phase: 0.4}
      - {art: "line 0,0 0,30 tan; oval -6 29 13 28 #8A6844; repeat 2 4 0 dots -2,37 ink; line -2,44 0,42 2,44 ink;
           rect -5 48 8 2 wheat", at: [310, 20], motion: sway, amount: [3, 0], period: 3}
    weather: {colors: ["#E0A0B4AA"], velocity: [-9, 8], each_second: 3, sway: 4}
    crowd:    # Kneeling students.
      rest: oval -6 -4 13 4 silver; rect -4 -10 9 8 gainsboro; rect -4 -4 9 1 main; oval -3 -16 7 7 tan;
        rect -1 -18 3 3 ink; dots -1,-12 1,-12 ink
      cheer: thick -4,-1 0,-6 8,-9 gainsboro; rect -4 -14 8 8 gainsboro; rect -4 -8 8 1 main; oval -4 -20 7 7 tan;
        rect -2 -22 3 3 ink; dots -2,-17 0,-17 ink; line -5,-13 -8,-19 gainsboro
      spans: [[48, 68], [244, 298]]
      spacing: 18

  disco:    # The DJ is a potato, and the speakers cannot take much more.
    light: "#FFDDF8"
    flicker: 0.12
    ambience: botfights/ambience/rumble.yaml
    back: |
      fade 0 0 320 98 #140A24 #381448; oval 84 34 152 130 #4A1C50; oval 92 42 136 120 #3C2058
      oval 100 50 120 110 #282858; oval 108 58 104 100 #1C1234; rect 159 0 1 22 gray
      repeat 2 250 0 rect 14 32 42 66 #0E0A18; repeat 2 250 0 ring 21 66 28 28 #484060
      repeat 2 250 0 oval 29 74 12 12 #302844; rect 0 98 320 26 #1C1234
      repeat 16 20 0 repeat 3 0 9 rect 1 99 18 7 #40285C
    layers:
      - {art: "poly 0,0 -150,-24 -150,-8 #FF60C022; poly 0,0 150,24 150,8 #60E0FF22; poly 0,0 -8,130 8,130 #FFE06018;
           poly 0,0 -8,-130 8,-130 #60FF9018", at: [160, 32], motion: spin, period: 12}
      - {art: "oval -10 -10 21 21 #7880A8; repeat 4 4 0 repeat 4 0 4 rect -7 -7 3 3 #B8C0E0; dots -5,-5 3,-1 white",
         at: [160, 32], motion: spin, period: 5}
      - {art: "repeat 8 40 0 repeat 2 0 18 rect -159 0 18 7 #903478; repeat 8 40 0 rect -139 9 18 7 #287888",
         at: [160, 99], motion: pulse, period: 1}
      - {art: "repeat 8 40 0 repeat 2 0 18 rect -139 0 18 7 #806830; repeat 8 40 0 rect -159 9 18 7 #4848A0",
         at: [160, 99], motion: pulse, period: 1, phase: 0.5}
      - {art: "repeat 2 250 0 oval -139 -13 28 28 #585078; repeat 2 250 0 oval -135 -9 20 20 #241C38;
           repeat 2 250 0 oval -129 -3 8 8 #B05898", at: [160, 49], motion: bob, amount: [0, 2], period: 0.5}
      - {art: "oval -8 -20 17 22 #B88850; line -9,-12 -7,-20 0,-23 7,-20 9,-12 silver; rect -6 -14 13 3 ink;
           repeat 2 18 0 rect -11 -15 4 7 red; line -2,-7 0,-6 3,-8 ink; line 8,-6 15,-16 #B88850", at: [78, 62],
         motion: sway, amount: [14, 0], period: 0.5}
      - {art: 'rect -18 0 37 36 #302050; rect -20 -1 41 3 #9088B0; text -5 5 gold "DJ"', at: [78, 62]}
      - {art: "oval -7 -8 15 8 #D88838; oval 4 -12 8 7 #D88838; dots 5,-13 10,-13 #D88838; dots 7,-9 10,-9 ink;
           line -7,-4 -11,-12 #D88838", at: [284, 31], motion: bob, amount: [0, 3], period: 0.5}
    weather: {colors: [white, hotpink, cyan], velocity: [26, 0], each_second: 12}
    crowd:    # Dancers in flares.
      rest: poly -2,-8 2,-8 6,0 -6,0 white; line 0,-5 0,0 clear; rect -3 -13 7 6 main; oval -6 -25 13 11 dark;
        oval -3 -19 7 6 tan; rect -2 -17 5 1 ink; line 4,-12 7,-7 main
      cheer: poly -2,-8 2,-8 7,0 -7,0 white; poly 0,-5 -2,0 2,0 clear; rect -3 -13 7 6 main; oval -6 -25 13 11 dark;
        oval -3 -19 7 6 tan; rect -2 -17 5 1 ink; line 4,-12 11,-26 main; line -4,-12 -7,-9 -3,-7 main
      spans: [[46, 46], [234, 306]]
      spacing: 18

  sewer:    # A crocodile drifts by on holiday, past the goldfish that somebody flushed.
    light: "#DCF5D0"
    flicker: 0.07
    ambience: botfights/ambience/water.yaml
    back: |
      rect 0 0 320 98 #1C2828; repeat 20 16 0 repeat 8 0 10 rect 0 0 15 4 #2E403A
      repeat 21 16 0 repeat 8 0 10 rect -8 5 15 4 #293A36; scatter 0 60 320 20 160 #3C5C34
      oval 110 28 100 110 #42524A; oval 117 35 86 100 #16201F; oval 134 52 52 70 #0C1214
      repeat 2 0 8 rect 0 22 104 4 #5C4434; repeat 4 28 0 rect 8 20 3 16 #7A5A40
      oval 42 40 30 26 #5A6660; oval 46 44 22 18 #0C1214; rect 50 56 14 26 #5A8C38
      repeat 2 12 0 rect 294 0 2 82 #7A5A40; repeat 10 0 8 rect 294 4 14 1 #7A5A40
      text 224 27 #A86090 "HOME SWEET"; text 240 38 #A86090 "HOLE"; poly 288,0 314,0 320,80 270,80 #FFFFC012
      fade 0 80 320 18 #2C5028 #487830; repeat 8 42 0 line 4,87 20,87 #68A040
      rect 0 98 320 26 #3A4444; rect 0 97 320 2 #5A6660; repeat 10 34 0 rect 10 99 1 25 #2C3434
      rect 0 111 320 1 #2C3434; oval 236 114 34 5 #40603A; scatter 0 100 320 24 70 #485250
    layers:
      - {art: "repeat 3 4 3 rect -5 -6 1 8 #A8D860", at: [58, 68], motion: bob, amount: [0, 5], period: 0.4}
      - {art: "repeat 2 9 0 rect -6 0 3 2 #C8B840", at: [160, 62], motion: blink, period: 6}
      - {art: "oval -15 -14 30 24 #D87828; poly 12,-2 24,-14 22,6 #C06020; poly -5,-13 4,-20 9,-10 #C06020;
           oval -11 -9 7 7 white; dots -9,-6 ink; line -12,-11 -4,-8 ink; rect -17 -1 6 3 #F0A070", at: [256, 70],
         motion: bob, amount: [2, 3], period: 3}
      - art: |
          thick -26,-8 -18,-2 0,-4 #4C9050; oval -6 -18 13 17 #4C9050; rect -3 -22 22 7 #4C9050
          repeat 5 3 0 dots 5,-17 white; rect -2 -24 9 3 ink; oval -15 -6 31 9 #D868A0
          line 5,-9 15,-9 #4C9050; rect 15 -13 4 6 gold; repeat 3 9 0 rect -10 -5 3 7 white
        at: [76, 90]
        motion: drift
        amount: [30, 1]
        period: 2.5
    weather: {colors: ["#88C850AA"], velocity: [0, 70], each_second: 5}
    crowd:    # Rats.
      rest: oval -4 -10 9 10 gray; oval -3 -15 8 7 darkgray; repeat 2 6 0 oval -4 -18 4 4 pink; dots -1,-12 2,-12 red;
        dots 5,-11 pink; line -4,-1 -8,-3 -7,-7 pink; rect -3 -8 7 1 main
      cheer: oval -4 -10 9 10 gray; oval -3 -15 8 7 darkgray; repeat 2 6 0 oval -4 -18 4 4 pink; dots -1,-12 2,-12 red;
        line -4,-2 -9,-12 pink; line 5,-8 7,-17 gray; poly 3,-19 12,-19 12,-25 gold
      y: 103
      spans: [[42, 60], [236, 308]]
      spacing: 18
