arenas:
  kitchen:    # The soup is fighting back, and the lobster is leaving.
    light: "#FFF3E0"
    ambience: botfights/ambience/murmur.yaml
    back: |
      rect 0 0 320 98 #44666A; repeat 32 10 0 repeat 10 0 8 rect 0 0 9 7 #527A7C
      poly 40,0 76,0 76,20 98,33 16,33 40,20 #7C8C98; rect 16 33 83 3 #A5B2BA
      rect 0 74 320 24 #4A5462; rect 0 72 320 3 #8896A2; repeat 5 30 0 rect 102 78 27 17 #566272
      repeat 5 30 0 rect 111 81 9 1 #8896A2; rect 24 72 70 26 #2A2C38; rect 34 82 50 13 #8F4424
      repeat 6 11 0 oval 29 75 4 4 #C9CED4; rect 112 25 108 2 #2A2C38
      oval 180 38 20 20 #9A603E; rect 189 27 2 12 #6B412E; oval 183 41 14 14 #B5764A
      line 210,27 210,48 #A5B2BA; oval 204 46 8 6 #A5B2BA; rect 146 27 3 10 #4A3028; rect 146 37 11 16 #93A3AE
      dots 154,40 ink; line 168,27 168,40 #A5B2BA; ring 164 39 9 15 #A5B2BA; ring 166 39 5 15 #A5B2BA
      rect 238 30 72 35 #2A2C38; fade 241 33 66 30 #7A3440 #B8703F; rect 236 63 76 3 #A5B2BA
      repeat 6 11 0 rect 243 33 8 11 #E8E2CC; repeat 6 11 0 repeat 3 0 3 rect 245 35 4 1 gray
      repeat 5 0 -2 rect 246 61 18 1 white; oval 278 53 20 14 #C9CED4; rect 276 63 24 3 #A5B2BA; rect 287 51 2 2 white
      rect 0 98 320 26 #5B4148; repeat 14 24 0 repeat 2 0 14 rect 0 98 12 7 #7D6662
      repeat 14 24 0 repeat 2 0 14 rect 12 105 12 7 #7D6662
    layers:
      - {art: "thick 0,14 2,2 -3,-5 0,-12 6,-13 #C060B8; dots 3,1 -2,-5 1,-11 pink; thick 6,-13 13,-20 tan;
           oval 11 -26 7 8 tan", at: [60, 48], motion: sway, amount: [16, 0], period: 0.9}
      - {art: "oval -8 -8 17 16 #C060B8; repeat 2 7 0 oval -6 -5 5 5 white; dots -3,-3 4,-3 ink;
           rect -10 -10 21 2 silver; rect -1 -12 3 2 silver", at: [50, 53], motion: bob, amount: [0, 4]}
      - {art: "rect -19 -17 38 17 #9AA8B4; rect -22 -18 44 3 #D0D8DE; rect -15 -14 3 13 #D0D8DE", at: [55, 71]}
      - {art: "repeat 6 7 0 poly -20,0 -17,-6 -15,0 orange", at: [55, 73], motion: pulse, period: 0.4}
      - {art: "line 0,0 0,12 tan; oval -4 12 9 18 #8FB5C9; poly 0,14 -4,8 4,8 #8FB5C9; dots 1,26 ink", at: [126, 26],
         motion: sway, amount: [14, 0], period: 1.3}
      - {art: "oval -7 -6 15 6 #E0503C; poly -6,-3 -12,-7 -12,0 #E0503C; oval 9 -9 6 5 #E0503C; line 6,-3 10,-6 red;
           dots 4,-8 6,-8 white; repeat 3 3 0 dots -3,0 red; line 3,-5 -5,-14 tan; oval -10 -15 7 6 white",
         at: [140, 71], motion: drift, amount: [9, 1], period: 0.6}
    weather: {colors: ["#FFFFFF44"], velocity: [2, -12], each_second: 6, size: 2, sway: 4}
    crowd:    # Cooks.
      rest: rect -4 -9 9 9 white; oval -3 -15 7 7 tan; rect -3 -20 7 6 white; oval -5 -24 11 6 white;
        rect -3 -9 7 2 main; dots -1,-12 1,-12 ink
      cheer: rect -4 -9 9 9 white; oval -3 -15 7 7 tan; rect -3 -23 7 6 white; oval -5 -27 11 6 white;
        rect -3 -9 7 2 main; dots -1,-12 1,-12 ink; line 5,-8 9,-16 tan; oval 7 -23 7 7 gray
      spans: [[238, 308]]
      spacing: 17

  library:    # The librarian rides her ladder to and fro, and nobody listens.
    light: "#FFEBCB"
    flicker: 0.04
    ambience: botfights/ambience/hum.yaml
    back: |
      rect 0 0 320 98 #2B1B22; repeat 19 17 0 repeat 5 0 18 rect 0 9 4 13 #743A3C
      repeat 14 23 0 repeat 5 0 18 rect 5 11 5 11 #3C5A52; repeat 17 19 0 repeat 5 0 18 rect 11 8 3 14 #7D653C
      repeat 11 29 0 repeat 3 7 36 rect 14 10 4 12 #42486E; repeat 19 17 0 repeat 5 0 18 rect 1 13 2 1 #A88A52
      repeat 5 0 18 rect 0 22 320 3 #5E3A2A; repeat 2 262 0 rect 26 0 5 98 #5E3A2A
      rect 98 0 124 98 #3F2A2A; repeat 2 120 0 rect 96 0 8 98 #5E3A2A; repeat 4 27 0 rect 108 80 23 14 #4C3230
      oval 128 20 64 50 #6B4A38; rect 128 46 64 29 #6B4A38; oval 131 23 58 46 #303E68; rect 131 46 58 26 #303E68
      scatter 138 32 44 36 14 #8E9CC4; oval 166 31 11 11 #C9C8A8; oval 163 29 10 10 #303E68
      rect 159 22 2 50 #6B4A38; rect 130 50 60 2 #6B4A38
      rect 236 26 44 15 #D8C8A0; text 243 28 #6B2028 "QUIET"; rect 0 94 320 5 #3A2422
      rect 0 98 320 26 #553628; repeat 4 0 7 rect 0 101 320 1 #452A22
      poly 74,101 246,101 266,122 54,122 #62283A; line 77,103 243,103 259,120 61,120 77,103 #8F6A40
    layers:
      - art: |
          repeat 2 14 0 rect -8 -74 2 74 #B08850; repeat 9 0 8 rect -7 -70 14 1 #B08850
          repeat 2 14 0 oval -9 -2 4 4 gray; poly -3,-50 3,-50 7,-34 -7,-34 #8A5AA8; oval -4 -63 8 6 silver
          oval -4 -59 9 9 tan; repeat 2 4 0 rect -3 -56 3 2 white; rect 2 -54 1 5 wheat
          rect 10 -63 29 12 white; poly 10,-56 6,-52 12,-52 white; text 13 -63 ink "SHH!"
        at: [36, 97]
        motion: bob
        amount: [16, 0]
        period: 5
      - {art: "poly 0,0 -9,-5 -9,-2 0,3 9,-2 9,-5 #B8504A; line -8,-6 0,-1 8,-6 wheat", at: [150, 36],
         motion: drift, amount: [26, 5], period: 1}
      - {art: "repeat 5 1 -8 rect -9 -4 17 4 #4F7F6A; repeat 5 1 -8 rect -7 -8 16 4 #A85A44;
           repeat 10 0 -4 rect -2 -3 7 1 wheat", at: [302, 98], motion: sway, amount: [6, 0], period: 2.6}
      - {art: "repeat 2 120 0 oval -70 -10 20 20 #FFD27A44; repeat 2 120 0 oval -63 -4 6 8 #FFE6A0", at: [160, 44],
         motion: pulse}
    weather: {colors: ["#D8C8A088"], velocity: [3, 4], each_second: 7, sway: 3}
    crowd:    # Bookworms.
      rest: rect -2 -14 5 11 light; oval -4 -19 9 8 light; repeat 2 4 0 rect -3 -17 3 3 white; dots -2,-16 2,-16 ink;
        rect -6 -11 13 8 main; line 0,-11 0,-4 ink; rect -4 -3 9 3 light
      cheer: thick 0,-3 2,-9 -2,-14 0,-19 light; oval -4 -25 9 8 light; repeat 2 4 0 rect -3 -23 3 3 white;
        dots -2,-22 2,-22 0,-19 ink; rect -6 -4 13 4 main; rect -4 -3 10 1 white
      spans: [[44, 82], [236, 280]]

  school:    # The sum is wrong, and the class hamster has taken up flying.
    ambience: botfights/ambience/murmur.yaml
    back: |
      fade 0 0 320 72 #7C7050 #968660; rect 0 72 320 26 #4C6462; rect 0 71 320 2 #6B4A34
      rect 92 22 136 54 #7A5234; rect 95 25 130 48 #27453C; oval 104 48 50 16 #FFFFFF0C
      text 102 27 #B8CCC0 "2+2=FIGHT"; repeat 3 0 9 text 102 39 #64857A "I WILL NOT"
      repeat 3 0 9 text 166 39 #64857A "SUPLEX"; ring 207 29 8 8 #B8CCC0; line 211,37 211,46 207,52 #B8CCC0
      line 211,46 215,52 #B8CCC0; line 205,38 211,41 218,37 #B8CCC0; rect 180 72 6 1 white
      rect 10 26 66 42 #C8C0A4; fade 13 29 60 36 #6FA8D0 #B4D4DC; oval 14 42 26 22 #4F8F50; rect 13 60 60 5 #5FA058
      rect 46 52 24 9 #E8B830; repeat 4 5 0 rect 48 54 3 3 #35506A; repeat 2 14 0 oval 48 59 5 5 ink
      rect 42 29 2 36 #C8C0A4; rect 13 45 60 1 #C8C0A4
      rect 280 32 34 66 #5C3A28; rect 283 35 28 63 #8A5A38; rect 289 41 16 16 #8FB4BC; oval 285 67 4 4 gold
      oval 242 22 23 23 #3A3040; oval 244 24 19 19 #E8E2CC; line 253,33 249,36 ink
      rect 237 51 14 16 #D8D0B8; text 241 53 #C02830 "F"; rect 256 50 17 14 #D8D0B8; oval 260 53 8 8 orange
      rect 0 98 320 26 #75523C; repeat 4 0 7 rect 0 98 320 1 #5C3E30; repeat 7 48 0 repeat 4 13 7 rect -9 99 1 6 #5C3E30
    layers:
      - {art: "line 0,0 0,-8 #C02830", at: [253, 33], motion: spin, period: 3}
      - {art: "oval -5 -8 11 9 #D8924A; oval 1 -5 5 4 wheat; oval -3 -10 3 3 pink; rect 1 -7 4 2 #503028;
           poly -14,-3 16,0 -10,5 white; line -12,1 14,0 silver; line -4,-3 -12,-7 red", at: [60, 38],
         motion: drift, amount: [84, 8], period: 3}
      - {art: "oval -5 -5 11 11 tan; dots -2,-1 2,-1 ink; line -4,-3 -1,-2 ink; line 4,-3 1,-2 ink;
           rect -3 2 7 1 white", at: [297, 50], motion: blink, period: 5}
      - {art: "line 0,0 0,28 silver; oval -5 26 11 11 #D8A060; line -9,34 9,28 wheat", at: [84, 0], motion: sway,
         amount: [9, 0], period: 3}
    weather: {colors: ["#FFFFFF88"], velocity: [5, 5], each_second: 4, sway: 2}
    crowd:    # Pupils, asleep at their desks.
      rest: oval -5 -15 10 8 tan; rect -5 -16 9 3 dark; rect -7 -10 14 2 main; rect -7 -8 15 3 peru;
        repeat 2 12 0 rect -6 -5 1 5 gray; line 3,-23 6,-23 3,-20 6,-20 white
      cheer: rect -3 -14 7 6 main; oval -4 -21 9 8 tan; rect -4 -22 9 3 dark; dots -2,-17 2,-17 ink;
        line 4,-13 7,-25 main; rect -7 -8 15 3 peru; repeat 2 12 0 rect -6 -5 1 5 gray
      spans: [[42, 84], [236, 300]]
      spacing: 21

  hospital:    # Last week's loser is in traction, and the X-ray is dancing.
    light: "#E8FFF8"
    ambience: botfights/ambience/hum.yaml
    back: |
      fade 0 0 320 98 #456E78 #64908E; rect 0 76 320 4 #3E6478; rect 0 94 320 4 #34505C
      rect 130 44 60 54 #34505C; repeat 2 28 0 rect 133 47 26 51 #587F90; repeat 2 28 0 oval 140 54 12 12 #86AEB4
      repeat 2 28 0 rect 133 84 26 8 #6C94A0; oval 150 21 21 21 #C8D8D4; rect 158 24 5 15 #2F9A68
      rect 153 29 15 5 #2F9A68; rect 4 22 96 2 silver; rect 4 24 20 62 #7C9CC0; repeat 5 4 0 rect 5 24 1 62 #6080A8
      repeat 2 62 0 rect 28 62 3 36 #AAB8C0; rect 30 74 60 6 #D0DCDC; rect 30 80 62 2 #78868E
      oval 31 60 14 14 white; rect 42 65 26 10 white; rect 36 64 7 3 ink; dots 38,65 41,65 white
      repeat 5 5 0 line 44,74 47,65 #AAB8C0; rect 32 28 34 24 #AAB8C0; rect 34 30 30 20 #10282A
      rect 222 24 38 46 #AAB8C0; rect 225 27 32 40 #14243C; rect 268 26 46 26 #24303C
      text 279 27 #C8D8D4 "NEXT"; text 279 39 #FF6A5A "9999"
      rect 0 98 320 26 #4C6A70; repeat 11 32 0 line 8,98 -8,123 #5C7C80; repeat 2 0 10 rect 0 105 320 1 #5C7C80
    layers:
      - {art: "line -14,0 -7,0 -5,-7 -2,7 1,-3 3,0 14,0 #60FF90", at: [49, 40], motion: pulse, period: 0.7}
      - {art: "poly -3,-3 17,-13 20,-7 0,4 white; rect 16 -19 5 10 white; dots 17,-20 19,-20 pink;
           line 13,-11 13,-46 silver", at: [66, 70], motion: sway, amount: [9, 0]}
      - art: |
          oval -4 -33 9 8 #C8F0FF; dots -2,-30 2,-30 ink; line 0,-25 0,-10 -5,-6 -4,0 #C8F0FF
          line 0,-10 5,-6 4,0 #C8F0FF; repeat 3 0 3 rect -4 -22 9 1 #C8F0FF; line -4,-22 -8,-18 -6,-13 #C8F0FF
          line 4,-22 8,-25 7,-31 #C8F0FF; oval -3 -14 7 4 yellow; rect 2 -16 3 3 yellow; dots 5,-15 orange
        at: [241, 64]
        motion: sway
        amount: [12, 0]
        period: 0.9
      - {art: "repeat 2 100 0 oval -55 -4 10 9 #FF5040; repeat 2 100 0 oval -59 -8 18 17 #FF504044", at: [160, 32],
         motion: pulse, period: 1.2}
    weather: {colors: ["#D8FFF055"], velocity: [0, -5], each_second: 3}
    crowd:    # The waiting room.
      rest: rect -4 -11 8 8 light; rect -3 -3 2 3 tan; rect 1 -4 4 4 white; oval -4 -18 9 8 tan;
        rect -4 -19 9 3 white; dots -2,-14 2,-14 ink; line 7,-10 7,0 peru; rect 5 -11 5 1 peru
      cheer: rect -4 -11 8 8 light; rect -3 -3 2 3 tan; rect 2 -7 7 4 white; oval -4 -18 9 8 tan;
        rect -4 -19 9 3 white; dots -2,-14 2,-14 ink; line 5,-10 9,-26 peru; rect 7 -27 5 1 peru
      spans: [[238, 310]]
      spacing: 18

  factory:    # A rubber duck works, where one in every batch comes out wrong.
    light: "#FFE8C8"
    flicker: 0.06
    ambience: botfights/ambience/machinery.yaml
    back: |
      rect 0 0 320 98 #3A2E38; repeat 20 16 0 repeat 12 0 8 rect 0 0 15 3 #463640
      repeat 20 16 0 repeat 12 0 8 rect 8 4 15 3 #42323C; repeat 3 0 9 repeat 9 12 0 rect 106 14 10 7 #4E5568
      rect 0 64 320 7 #22202A; repeat 32 10 0 oval 2 65 5 5 #5E6070; repeat 7 52 0 rect 2 71 4 27 #2A2832
      rect 0 0 8 64 #6A4A3C; repeat 3 0 20 rect 0 12 10 3 #8A624A
      rect 20 22 64 25 #C8B888; text 25 23 ink "DAYS SAFE"; rect 42 34 20 12 ink; text 49 34 #FF5A40 "0"
      rect 0 98 320 26 #45454F; rect 0 98 320 4 #22202A; repeat 27 12 0 poly 0,101 3,98 8,98 5,101 #A88A30
      repeat 27 12 0 repeat 3 0 7 line 2,106 5,105 #565662; oval 226 112 32 6 #34323E
    layers:
      - {art: "thick -16,0 16,0 #755A48; thick 0,-16 0,16 #755A48; thick -11,-11 11,11 #755A48;
           thick -11,11 11,-11 #755A48; oval -12 -12 25 25 #755A48; oval -4 -4 9 9 #2A2832", at: [232, 34],
         motion: spin, period: 6}
      - {art: "repeat 3 40 0 oval -46 -7 13 7 #D8B838; repeat 3 40 0 oval -39 -12 7 7 #D8B838;
           repeat 3 40 0 rect -32 -9 3 2 #E06A28; repeat 3 40 0 dots -35,-10 ink", at: [30, 64],
         motion: drift, amount: [40, 0]}
      - {art: "repeat 3 40 0 oval -46 -7 13 7 #D8B838; repeat 3 40 0 oval -39 -12 7 7 #D8B838;
           repeat 3 40 0 rect -32 -9 3 2 #E06A28; repeat 3 40 0 dots -35,-10 ink", at: [260, 64],
         motion: drift, amount: [40, 0]}
      - {art: "oval -14 -14 26 14 #D8B838; oval 1 -24 14 14 #D8B838; rect 14 -17 6 3 #E06A28; dots 9,-19 10,-19 ink;
           line 6,-22 12,-20 ink; repeat 3 2 0 dots 14,-14 white; poly -13,-8 -17,-15 -8,-12 #D8B838", at: [145, 64],
         motion: drift, amount: [40, 0]}
      - {art: "rect -3 -50 7 44 #8A92A0; rect -15 -8 31 11 #56607A; repeat 4 8 0 rect -15 0 4 3 gold", at: [100, 36],
         motion: bob, amount: [0, 13], period: 1.1}
      - {art: "poly -18,-40 18,-40 10,-18 22,-18 22,34 -22,34 -22,-18 -10,-18 #3F6468; oval -9 -13 19 19 #D8D0B8;
           rect -14 12 28 14 #22202A; repeat 4 6 0 rect -11 14 3 10 #E06A28", at: [278, 64]}
      - {art: "line 0,0 0,-7 red", at: [278, 60], motion: sway, amount: [80, 0], period: 0.7}
    weather: {colors: ["#FFB52E"], velocity: [-14, 40], each_second: 5}
    crowd:    # The day shift.
      rest: rect -4 -10 9 10 darkorange; rect -4 -6 9 1 white; oval -3 -16 7 7 tan; oval -4 -19 9 5 gold;
        rect -5 -16 11 1 gold; dots -1,-13 1,-13 ink; rect 5 -8 3 4 main
      cheer: rect -4 -10 9 10 darkorange; rect -4 -6 9 1 white; oval -3 -16 7 7 tan; oval -4 -24 9 5 gold;
        dots -1,-13 1,-13 ink; line 5,-9 9,-20 silver; rect 7 -23 5 3 silver; dots 9,-23 9,-22 clear
      spans: [[42, 84], [234, 252], [306, 306]]
      spacing: 18

  server_room:    # Everything is fine.
    light: "#D0E8FF"
    flicker: 0.08
    ambience: botfights/ambience/hum.yaml
    back: |
      rect 0 0 320 98 #0E1428; fade 140 44 40 40 #14284A #1E4468; poly 140,82 180,82 222,98 98,98 #1C3050
      poly 98,20 140,44 140,82 98,98 #182240; poly 222,20 180,44 180,82 222,98 #182240
      repeat 3 13 0 repeat 2 70 0 line 112,46 112,84 #0E1428; repeat 5 0 8 line 102,42 136,50 #243458
      repeat 5 0 8 line 218,42 184,50 #243458; repeat 3 32 0 repeat 2 222 0 rect 2 22 30 76 #303A58
      repeat 3 32 0 repeat 9 0 8 rect 4 25 26 6 #141A2E; repeat 3 32 0 repeat 9 0 8 rect 226 25 26 6 #141A2E
      line 20,36 26,60 44,66 54,44 #C8903A; line 50,28 60,56 76,62 88,36 #3A80C8; line 14,52 40,78 80,52 #B04468
      line 98,16 120,24 160,20 200,25 222,16 #3A80C8; rect 122 27 76 15 #303A58; rect 124 29 72 11 #08180F
      text 127 29 #40B868 "ALL IS FINE"; rect 258 48 26 24 #B8B098; rect 261 51 20 18 #141A2E
      rect 0 98 320 26 #222E4A; repeat 14 24 0 rect 6 98 1 26 #34466A; repeat 3 0 10 rect 0 98 320 1 #34466A
    layers:
      - {art: "repeat 3 32 0 repeat 5 0 16 rect -154 0 2 2 lime; repeat 3 32 0 repeat 3 0 8 rect 68 0 2 2 lime",
         at: [160, 27], motion: blink, period: 0.7}
      - {art: "repeat 3 32 0 repeat 4 0 16 rect -149 0 2 2 orange; repeat 2 64 0 repeat 7 0 8 rect 73 0 2 2 cyan",
         at: [160, 35], motion: blink, period: 1.1, phase: 0.4}
      - {art: "ring -8 -8 17 17 silver; line -8,0 8,0 gray; line 0,-8 0,8 gray", at: [271, 60], motion: spin,
         period: 0.6}
      - {art: "oval -5 -3 10 7 #D8924A; oval 2 -5 5 6 wheat; dots 5,-3 ink; dots 2,-6 -3,4 3,4 pink", at: [270, 63],
         motion: bob, amount: [1, 1], period: 0.25}
      - {art: "poly -13,0 -15,-14 -8,-9 -3,-26 3,-12 10,-20 13,0 #F0602A; poly -7,0 -3,-14 2,-6 7,-10 7,0 gold",
         at: [80, 47], motion: sway, amount: [7, 0], period: 0.45}
      - {art: "line 0,0 -21,7 peru; rect -25 5 5 5 white; oval -2 -4 11 11 #8A92A0; rect 0 -1 4 2 cyan;
           rect -3 -7 13 1 silver", at: [114, 44], motion: bob, amount: [3, 2]}
    weather: {colors: ["#40D8FF88", "#40FF9088"], velocity: [0, -18], each_second: 8}
    crowd:    # The bugs.
      rest: oval -6 -10 13 9 main; line 0,-9 0,-2 ink; oval -3 -14 7 6 dark; dots -1,-12 1,-12 white;
        line -2,-15 -4,-18 light; line 2,-15 4,-18 light; dots -4,-1 4,-1 light
      cheer: oval -11 -15 9 6 white; oval 3 -15 9 6 white; oval -5 -11 11 10 main; oval -3 -16 7 6 dark;
        dots -1,-14 1,-14 white; line -2,-17 -3,-21 light; line 2,-17 3,-21 light
      spans: [[44, 84], [236, 308]]
      spacing: 18

  office:    # Profits have gone through the floor, and the meeting has outlasted one attendee.
    light: "#F4F6FF"
    flicker: 0.05
    ambience: botfights/ambience/traffic.yaml
    back: |
      rect 0 0 320 98 #5E6274; fade 96 18 128 50 #587CA4 #8C9CB0; repeat 5 26 0 rect 98 42 14 26 #54688A
      repeat 4 31 0 rect 110 32 11 36 #62789A; repeat 4 31 0 repeat 6 0 5 rect 113 35 5 1 #94A4B8
      repeat 4 43 0 rect 94 18 3 50 #3C4052; repeat 4 0 2 rect 96 18 128 1 #A0A4B0
      rect 238 24 56 36 #D8DCDC; line 242,28 242,56 290,56 gray; text 250 24 #3C4052 "PROFIT"
      thick 245,46 254,39 262,45 270,38 280,62 288,96 #D03A3A
      rect 0 68 232 30 #464E6A; rect 0 67 232 2 #7C8298; repeat 5 58 0 rect -2 67 2 31 #7C8298
      repeat 3 58 0 rect 34 73 4 4 #B8AC60; oval 16 25 17 17 #D8DCDC; line 24,27 24,33 28,37 ink
      rect 40 50 20 15 #C8C0A8; rect 42 52 16 11 #2848B0; text 44 52 white ":("; rect 47 65 6 2 #C8C0A8
      rect 299 68 15 30 #C0C4CC; oval 299 48 15 21 #68A8D8; dots 303,75 red; dots 309,75 blue
      rect 0 98 320 26 #3E4858; scatter 0 99 320 25 260 #4C5868; rect 0 97 320 2 #30364A; oval 150 114 20 5 #3E3838
    layers:
      - {art: "oval -5 -21 11 10 #E8E2CC; repeat 2 4 0 rect -3 -18 2 3 ink; rect -3 -12 6 2 #E8E2CC;
           rect -6 -9 13 9 #2A2C38; rect -1 -9 2 8 red; line -6,-17 -14,-8 -6,-6 -11,-13 silver", at: [76, 67],
         motion: sway, amount: [6, 0], period: 4}
      - {art: "repeat 2 28 0 line -14,-50 -14,0 #30364A; rect -15 0 31 3 #B89040; rect -3 -10 7 10 #B85A40;
           oval -3 -16 7 7 tan; dots -1,-13 2,-13 ink; rect 5 -10 6 6 white; scatter 5 -13 6 3 8 gold", at: [160, 50],
         motion: bob, amount: [0, 10], period: 9}
      - {art: "oval -3 -2 6 4 orange; poly -2,0 -5,-2 -5,2 orange; dots 1,-1 ink", at: [307, 59], motion: bob,
         amount: [2, 4]}
      - {art: "poly -6,-3 7,0 -5,3 -3,0 white", at: [20, 44], motion: drift, amount: [-70, 7]}
    weather: {colors: ["#FFFFFFAA"], velocity: [10, 12], each_second: 2, size: 2, sway: 8}
    crowd:    # Middle management.
      rest: rect -4 -12 9 8 white; rect -3 -4 7 4 dark; rect 0 -12 1 6 main; oval -3 -19 7 7 tan;
        rect -3 -20 7 2 gray; line -2,-16 2,-16 ink; rect 5 -10 3 4 accent
      cheer: rect -4 -12 9 8 white; rect -3 -4 7 4 dark; oval -3 -19 7 7 tan; line -3,-18 4,-18 8,-15 main;
        dots -1,-16 1,-16 0,-14 ink; line -5,-11 -8,-19 white; line 5,-11 9,-21 white
      spans: [[42, 82], [232, 272]]

  laundromat:    # A diver is on the spin cycle, and this is where the lost socks go.
    light: "#FFEAF6"
    flicker: 0.05
    ambience: botfights/ambience/water.yaml
    back: |
      rect 0 0 320 98 #56466C; repeat 20 16 0 rect 0 0 8 62 #5E4C74
      repeat 4 33 0 rect 96 62 31 36 #6E7C92; repeat 4 33 0 rect 96 68 31 1 #4C566C
      repeat 4 33 0 oval 101 72 21 21 #8492A6; repeat 4 33 0 oval 104 75 15 15 #3C4C70
      repeat 4 33 0 dots 120,65 123,65 #C8D0D8; rect 148 51 10 11 #C8783C; oval 150 54 6 5 wheat
      rect 26 30 62 68 #9CB4B4; rect 26 39 62 1 #4C566C; rect 30 33 16 4 ink; dots 76,35 81,35 red
      oval 34 43 47 47 #D0DCDC; oval 38 47 39 39 #2E6CA8; scatter 45 54 26 26 22 #A8D8F0
      rect 238 24 76 28 #221A34; text 243 26 #FF80C0 "WASH & WHAM"; text 262 38 #70E0F0 "24 H"
      line 92,22 124,29 160,31 196,29 232,22 #B8B0C0
      rect 0 98 320 26 #40505E; repeat 16 20 0 repeat 3 0 9 poly 0,102 10,98 19,102 10,106 #4E626E
      repeat 5 12 0 oval 24 92 15 9 #D8E4F0
    layers:
      - {art: "rect -4 -3 9 11 #E07830; oval -6 -14 13 13 goldenrod; oval -3 -11 7 7 #B8E8F0; dots -1,-8 1,-8 ink;
           thick -12,-4 0,1 12,-4 #E07830; thick -6,13 0,6 6,13 #E07830", at: [57, 66], motion: spin, period: 1.3}
      - {art: "poly -14,0 14,0 17,16 3,16 0,9 -3,16 -17,16 #C0B8C8; repeat 4 7 0 repeat 2 0 5 rect -12 3 3 2 #C04868",
         at: [180, 31], motion: sway, amount: [7, 0], period: 3}
      - {art: "poly -4,0 4,0 10,4 8,7 5,5 5,14 -5,14 -5,5 -8,7 -10,4 #58A088", at: [124, 29], motion: sway,
         amount: [10, 0], period: 2.4}
      - art: |
          rect -16 -36 33 36 #C0A890; rect -16 -30 33 1 #4C566C; oval -11 -26 23 23 #E0D8C8; oval -8 -23 17 17 #301828
          repeat 4 4 0 poly -7,-20 -4,-20 -6,-16 white; rect -2 -12 5 11 #E04858; repeat 2 12 0 oval -9 -39 7 7 white
          dots -5,-36 5,-36 ink
        at: [294, 94]
        motion: bob
        amount: [2, 2]
        period: 0.22
    weather: {colors: ["#C8E8FF88", "#FFC8F088"], velocity: [4, -12], each_second: 7, size: 2, sway: 5}
    crowd:    # Odd socks.
      rest: rect -3 -15 7 15 main; oval -3 -19 12 7 main; repeat 2 0 4 rect -3 -7 7 2 white; rect -1 -20 5 3 white;
        dots 0,-19 3,-19 ink; line 4,-15 8,-15 ink
      cheer: rect -3 -18 7 18 main; thick 0,-18 7,-24 main; thick 0,-16 8,-15 main; dots 3,-18 4,-18 red;
        repeat 2 0 4 rect -3 -7 7 2 white; rect -2 -23 5 3 white; dots -1,-22 1,-22 ink
      y: 102
      spans: [[232, 264], [88, 88]]
      spacing: 16
