arenas:
  volcano:
    light: "#FFE0CC"
    flicker: 0.12
    ambience: botfights/ambience/rumble.yaml
    back: |
      fade 0 0 320 96 #240A1E #D9482B; scatter 0 0 320 40 30 #7A2A35
      poly 0,96 0,62 28,48 52,66 80,56 112,96 #5C1F2B; poly 214,96 250,58 272,68 300,44 320,60 320,96 #5C1F2B
      poly 84,96 142,30 178,30 240,96 #3A1626; poly 84,96 142,30 150,30 118,96 #4D1D2C; rect 143 29 35 3 #FFB52E
      poly 150,31 158,31 154,52 160,68 152,96 144,96 152,68 148,52 #FF6A1F; line 153,32 151,52 156,68 148,95 #FFD95A
      poly 168,31 173,31 184,56 180,66 198,96 192,96 176,66 179,56 #FF6A1F
      rect 0 86 320 12 #FF6A1F; repeat 8 41 0 line 4,89 20,89 #FFD95A; repeat 8 41 0 line 24,93 36,93 #C93A1C
      rect 0 98 320 26 #33202E; rect 0 98 320 2 #6B3B44; scatter 0 101 320 23 120 #4A2C3A
      repeat 4 86 0 line 10,123 22,116 36,119 44,110 #C93A1C
    layers:
      - {art: "oval -24 -12 30 18 #4A2438; oval -6 -20 34 24 #5C2E42; oval -10 -6 24 14 #7A3A45", at: [160, 20],
         motion: bob, amount: [4, 2], period: 5}
      - {art: "oval -4 -4 8 8 #FF6A1F; oval -2 -3 4 4 #FFF0A0", at: [66, 72], motion: bob, amount: [0, 20], period: 2.2}
      - {art: "oval -3 -3 6 6 #FF6A1F; dots 0,-1 white", at: [262, 76], motion: bob, amount: [3, 16], period: 1.7}
      - {art: "poly 0,0 -9,-4 -14,1 -6,0 0,3 6,0 14,1 9,-4 #240A1E", at: [40, 34], motion: drift, amount: [60, 5]}
      - {art: "poly -20,12 -8,-14 -2,-4 6,-10 20,12 #1A0B18; line -8,-14 -2,-4 6,-10 #FF6A1F", at: [14, 114],
         in_front: true}
    weather: {colors: ["#FFB52E", "#FF6A1F"], velocity: [8, -26], each_second: 16, sway: 3}
    crowd:    # Imps.
      rest: rect -3 -8 7 8 dark; oval -4 -14 9 8 main; dots -3,-15 3,-15 -3,-16 3,-16 white; dots -2,-11 2,-11 yellow
      cheer: |
        rect -3 -8 7 8 dark; oval -4 -14 9 8 main; dots -3,-15 3,-15 -3,-16 3,-16 white; dots -2,-11 2,-11 yellow
        line -4,-7 -7,-14 main; line 4,-7 7,-14 main; rect -1 -9 3 2 ink
      y: 101
      spans: [[34, 90], [232, 308]]
      spacing: 18

  underwater:    # The shark cannot swim without its rubber ring.
    light: "#CCEEFF"
    flicker: 0.1
    ambience: botfights/ambience/water.yaml
    back: |
      fade 0 0 320 98 #1A86B0 #0A2850; repeat 4 78 0 poly 30,0 46,0 30,96 -4,96 #BFF4FF14
      poly 90,98 110,80 140,86 176,76 214,88 230,98 #0D3560
      poly 228,98 214,58 262,68 320,56 320,98 #33364E; line 214,58 262,68 320,56 #666482
      repeat 3 3 9 line 219,68 262,77 320,66 #232840; thick 276,64 262,22 #33364E; thick 246,38 286,26 #33364E
      poly 249,40 284,29 288,48 279,43 274,54 266,46 256,55 #4F8298; repeat 3 24 -1 oval 242 73 8 8 #B59A55
      repeat 3 24 -1 oval 244 75 4 4 #0A1830; poly 0,98 0,52 20,48 34,66 58,72 84,98 #1D3C68
      thick 22,60 22,36 #D9648A; thick 12,34 14,46 22,50 32,44 33,32 #D9648A; thick 27,28 22,38 #D9648A
      repeat 3 6 2 rect 42 58 4 16 #DB8F4A; repeat 3 6 2 rect 43 58 2 2 #6B3A3A
      fade 0 98 320 26 #7C9284 #4C6A70; repeat 7 48 0 repeat 2 20 11 line 0,107 8,105 18,107 #93A692
      scatter 0 100 320 24 70 #45626A
      poly 290,112 292,116 297,116 293,119 295,123 290,120 285,122 287,118 284,115 coral
    layers:
      - art: |
          poly -34,-10 -24,-2 -6,-8 0,-19 6,-8 22,-5 32,1 20,8 -4,9 -24,3 -33,10 -29,0 #5C7F9E
          poly -8,6 30,2 20,8 -4,9 #BCD4DE; repeat 4 3 0 dots 15,4 16,5 white; line 14,3 27,3 ink; dots 21,-2 ink
          oval -6 -11 8 23 #F2C230; rect -6 -4 8 3 #E8544A; rect -6 4 8 3 #E8544A; ring 17 -6 9 8 #FF8A3A
          line 16,-2 13,-4 13,-15 10,-16 #FF8A3A
        at: [120, 44]
        motion: drift
        amount: [50, 3]
        period: 3
      - {art: "repeat 3 13 3 repeat 2 7 -8 poly 0,0 4,-3 8,0 12,-3 12,3 8,0 4,3 #4FB4C8", at: [170, 62], motion: drift,
         amount: [-34, 2]}
      - {art: "oval -7 -6 15 10 #E9A6F0; repeat 4 4 0 line -6,3 -5,8 -7,12 -5,16 #B784DA; dots -2,-2 2,-2 ink",
         at: [72, 40], motion: bob, amount: [3, 9], period: 4}
      - {art: "thick 0,0 -3,-10 2,-20 -2,-30 2,-40 #23866A; thick 6,0 9,-10 5,-18 8,-27 #1A6B5C", at: [88, 98],
         motion: sway, amount: [9, 0], period: 3.5}
      - {art: "thick 0,0 -3,-14 2,-26 -2,-40 2,-52 #0F4A44; thick -7,0 -10,-14 -6,-28 #0F4A44", at: [314, 125],
         motion: sway, amount: [7, 0], period: 3, in_front: true}
    weather: {colors: ["#BFF4FF", "#6FC6E6"], velocity: [0, -22], each_second: 10, size: 1.5, sway: 4}
    crowd:    # Octopuses.
      rest: oval -5 -14 11 11 main; repeat 4 3 0 line -4,-4 -5,0 main; dots -2,-9 2,-9 white; dots -2,-8 2,-8 ink
      cheer: |
        oval -5 -14 11 11 main; line -3,-4 -6,0 main; line 3,-4 6,0 main; line -8,-15 -7,-6 7,-6 8,-15 main
        line -10,-7 -7,-3 7,-3 10,-7 main; dots -2,-10 2,-10 white; oval -1 -8 3 3 ink
      y: 100
      spans: [[42, 82], [236, 300]]
      spacing: 20

  beach:    # Somebody has been left buried, and that is no duck.
    light: "#FFF4DC"
    ambience: botfights/ambience/water.yaml
    back: |
      fade 0 0 320 60 #5868B8 #FFB488; oval 140 38 42 42 #FFE49A; fade 0 60 320 32 #28609A #3CA4B0
      repeat 4 2 5 rect 146 62 24 1 #FFD9A0; scatter 0 62 320 26 60 #7CCCD8; poly 196,60 208,53 222,55 234,60 #4A5A8C
      fade 0 90 320 34 #C09C68 #DDB878; scatter 0 98 320 26 130 #B08A58
      thick 10,96 14,70 22,48 34,32 #7A4E32; thick 13,96 16,70 24,48 34,32 #96643C
      line 268,94 274,58 white; line 296,94 290,58 white; repeat 4 0 8 line 272,66 292,66 white
      rect 270 56 25 3 #D8443A; rect 274 42 17 14 #D8443A; rect 281 45 3 9 white; rect 278 48 9 3 white
      line 298,58 298,32 white; poly 276,34 298,23 318,34 #F2C230; poly 290,34 298,23 305,34 #D8443A
    layers:
      - {art: "repeat 16 22 0 oval -176 -2 26 4 #E4FAF4", at: [160, 88], motion: bob, amount: [5, 1], period: 4}
      - art: |
          rect -108 -12 26 12 #C89C58; repeat 2 22 0 rect -110 -19 8 19 #E0B870; rect -99 -23 8 14 #E0B870
          rect -97 -6 4 6 #8A6438; line -95,-23 -95,-30 ink; poly -94,-30 -89,-28 -94,-26 red
          oval -16 -6 34 11 #A87C44; oval -24 -8 11 11 #F0705A; rect -23 -5 9 2 ink; rect -20 -1 3 2 ink
          repeat 2 5 0 oval 15 -8 4 10 #F0705A
        at: [160, 95]
      - art: |
          poly 0,0 12,-10 28,-6 34,4 16,-3 #2E8A4A; poly 0,0 -12,-10 -26,-6 -32,6 -14,-3 #2E8A4A
          poly 0,0 14,1 22,16 8,6 #1F6B40; poly 0,0 -14,2 -20,16 -7,6 #1F6B40; repeat 2 5 1 oval -5 1 6 6 #4E3020
        at: [34, 32]
        motion: sway
        amount: [6, 0]
        period: 4
      - art: |
          poly -8,0 -9,-15 0,-10 7,0 #56647C; oval -5 -5 10 7 #FFD83A; line -16,1 10,1 white
          oval -11 -22 11 8 #FFD83A; oval -4 -26 6 6 #FFD83A; rect 2 -23 3 2 #FF7A20; dots 0,-24 ink
          poly -8,0 -9,-14 0,-10 7,0 #56647C
        at: [236, 72]
        motion: drift
        amount: [26, 1]
      - {art: "line -9,-3 -4,-4 0,0 4,-4 9,-3 white; poly -3,2 3,2 0,11 #D89A50; oval -3 0 7 5 pink", at: [110, 32],
         motion: drift, amount: [-50, 4]}
      - {art: 'line -8,0 -8,-6 #8A6438; rect -15 -17 28 11 #F8F0DC; text -13 -17 #C03028 "HELP"', at: [164, 90],
         motion: sway, amount: [8, 0], period: 1.2}
    weather: {colors: ["#FFF0C8"], velocity: [30, -2], each_second: 5, sway: 2}
    crowd:    # Crabs.
      rest: |
        oval -5 -7 11 6 #F0583A; repeat 2 13 0 oval -8 -6 4 4 #FF8A5A; dots -4,-1 -5,0 4,-1 5,0 -2,-8 2,-8 #F0583A
        repeat 2 4 0 rect -2 -10 1 2 white
      cheer: |
        oval -5 -7 11 6 #F0583A; line -7,-11 -5,-5 5,-5 7,-11 #F0583A; dots -4,-1 -5,0 4,-1 5,0 #F0583A
        repeat 2 14 0 poly -9,-16 -7,-13 -5,-16 -5,-11 -9,-11 #FF8A5A; repeat 2 4 0 rect -2 -10 1 3 white
      y: 101
      spans: [[40, 84], [236, 310]]
      spacing: 22

  forest:    # The ape-man believes that he is well hidden.
    light: "#E8FFDC"
    flicker: 0.06
    ambience: botfights/ambience/birds.yaml
    back: |
      fade 0 0 320 98 #6A9C68 #1E4638; repeat 11 31 0 rect 4 0 6 98 #35664A; repeat 6 57 0 rect 20 0 10 98 #27503E
      repeat 3 54 0 poly 110,0 124,0 170,98 140,98 #FFF8B014; repeat 11 32 0 oval -12 82 42 26 #1C4434
      poly 0,100 6,84 8,0 40,0 40,82 52,100 #4A3226; repeat 3 9 5 line 14,24 15,50 13,80 #33221E
      oval 17 42 15 19 #1A1014; thick 40,48 66,42 88,44 #4A3226; oval 62 45 13 17 #D8A038
      repeat 3 0 4 rect 63 49 11 1 #96641E; dots 68,58 69,58 ink
      poly 288,100 298,82 298,0 320,0 320,100 #4A3226; line 306,20 308,60 304,90 #33221E
      repeat 10 36 0 oval -16 -14 52 40 #163A28; repeat 8 44 0 oval -6 10 26 20 #1F5232; scatter 0 4 320 22 110 #3E8044
      fade 0 98 320 26 #40703A #2A4C2E; oval 70 103 180 19 #66583A; scatter 84 106 150 12 40 #7C6C48
      repeat 22 15 0 line 0,96 2,99 4,95 #58904A; rect 302 110 4 8 #F0E4C8; oval 296 105 16 8 #D8443A
      dots 300,108 305,107 308,109 white
    layers:
      - art: |
          oval -12 -34 24 28 #7A5234; oval -7 -45 15 16 #7A5234; rect -8 -10 6 9 #7A5234; rect 3 -10 6 9 #7A5234
          oval -15 -3 13 4 #D0A478; oval 3 -3 13 4 #D0A478; oval -5 -41 11 10 #D0A478; dots -3,-38 3,-38 ink
          line -2,-34 2,-34 ink; thick -11,-28 -16,-14 #66422A; thick 11,-28 18,-33 19,-41 #66422A
        at: [262, 86]
        motion: bob
        amount: [5, 0]
        period: 5
      - {art: "rect -1 -62 3 68 #B8B49C; repeat 7 0 9 dots -1,-56 0,-56 ink; oval -14 -70 28 16 #2E6E3A", at: [262, 86]}
      - {art: "repeat 2 6 0 oval -5 -2 5 5 #FFD83A; dots -3,0 3,0 ink", at: [24, 51], motion: blink, period: 3}
      - {art: "dots -9,0 8,-5 3,9 -5,-8 #FFD83A; dots -8,0 9,-5 4,9 -4,-8 white", at: [68, 55], motion: spin}
      - {art: "poly 0,0 -4,-4 -4,3 4,-4 4,3 #FFA0D0", at: [150, 56], motion: drift, amount: [20, 7], period: 1.4}
    weather: {colors: ["#8CC050", "#D8A038"], velocity: [-10, 18], each_second: 6, size: 2, sway: 6}
    crowd:    # Rabbits.
      rest: |
        oval -4 -7 9 8 #D8C8B4; oval -3 -12 7 7 #D8C8B4; rect -3 -18 2 7 #D8C8B4; line 2,-12 3,-16 6,-14 #D8C8B4
        dots -2,-9 2,-9 ink; rect -3 -6 7 1 main
      cheer: |
        oval -4 -7 9 8 #D8C8B4; oval -3 -12 7 7 #D8C8B4; repeat 2 5 0 rect -3 -19 2 8 #D8C8B4; dots -2,-9 2,-9 ink
        rect -3 -6 7 1 main; poly 5,-6 6,-14 9,-13 #FF8A20; dots 8,-15 7,-16 9,-16 green
      y: 102
      spans: [[44, 86], [232, 290]]
      spacing: 14

  desert:    # A drinks machine that is only a mirage, and a vulture in a bib.
    light: "#FFEACC"
    ambience: botfights/ambience/wind.yaml
    back: |
      fade 0 0 320 90 #3C78A8 #E8B888; oval 182 22 26 26 #FFF4C840; oval 186 26 18 18 #FFF4C8
      poly 96,88 106,72 108,60 128,60 131,74 144,88 #C08C7C; poly 190,88 200,76 202,66 210,66 213,78 226,88 #C08C7C
      poly 0,92 0,34 40,34 46,42 48,66 72,92 #A4543A; poly 32,34 40,34 46,42 48,66 72,92 42,92 #7E3E32
      repeat 4 0 11 line 0,42 30,43 #BE6C46; oval -30 82 220 30 #C48C58; oval 140 84 220 30 #B87E50
      fade 0 98 320 26 #C8965C #A87444; repeat 5 68 0 line 4,120 16,114 26,117 34,110 #8C5C38
      scatter 0 99 320 25 90 #E0B478; oval 284 40 11 12 #3C7C48; rect 284 46 11 52 #3C7C48; rect 287 44 1 54 #62A45C
      rect 272 68 12 6 #3C7C48; rect 272 54 6 16 #3C7C48; rect 295 62 12 6 #3C7C48; rect 302 48 6 16 #3C7C48
      scatter 284 46 11 50 22 #E8E4B0; rect 277 42 25 3 #6B4226; rect 284 35 11 8 #6B4226; rect 284 49 11 3 ink
      thick 76,96 76,62 #6B4226; rect 56 60 42 12 #8C5C38; text 59 60 #FFECC0 "NO H2O"
      oval 290 112 10 8 #F4ECD8; line 286,109 290,114 299,114 303,109 #F4ECD8; dots 293,116 297,116 ink
    layers:
      - art: |
          oval -20 -3 40 6 #6CD0E8; rect -10 -32 20 31 #D8443A; rect -8 -29 11 18 #BFF4FF; rect -7 -8 14 3 ink
          repeat 3 4 0 repeat 2 0 8 rect -8 -27 2 5 #2870C8; repeat 3 0 4 rect 5 -28 3 2 white
        at: [248, 85]
        motion: pulse
        period: 3
      - art: |
          oval -7 -14 14 14 #2A2030; thick 2,-12 4,-19 #E89890; oval 2 -23 7 6 #E89890; poly 8,-22 13,-19 8,-18 #FFD83A
          dots 6,-21 ink; poly 0,-14 8,-14 5,-5 white; line 12,-3 12,-11 silver; repeat 3 2 0 rect 10 -14 1 4 silver
        at: [72, 60]
        motion: sway
        amount: [7, 0]
      - {art: "ring -7 -7 14 14 #6B4226; ring -5 -3 9 8 #8C5C38; line -6,-3 5,4 2,-6 -3,6 6,-2 -5,2 #6B4226",
         at: [150, 89], motion: drift, amount: [36, 3], period: 0.8}
      - {art: "repeat 2 22 6 line -7,-2 -3,-3 0,0 3,-3 7,-2 #2A2030", at: [130, 32], motion: bob, amount: [26, 3],
         period: 7}
    weather: {colors: ["#F0D098", "#D0A068"], velocity: [70, 3], each_second: 16, sway: 2}
    crowd:    # Meerkats.
      rest: |
        oval -5 -2 11 3 #6B4226; rect -2 -10 5 9 #DCB47C; oval -3 -15 7 6 #DCB47C; dots -2,-13 2,-13 0,-11 ink
        rect -2 -9 5 1 main
      cheer: |
        rect -2 -14 5 14 #DCB47C; oval -3 -19 7 6 #DCB47C; dots -2,-17 2,-17 0,-15 ink; rect -2 -13 5 1 main
        line -6,-17 -3,-11 3,-11 6,-17 #DCB47C
      y: 101
      spans: [[42, 84], [234, 276]]
      spacing: 14

  glacier:    # A mammoth was frozen in the middle of its tea.
    light: "#DCECFF"
    ambience: botfights/ambience/wind.yaml
    back: |
      fade 0 0 320 90 #0A1238 #2E5088; scatter 0 0 320 56 60 #DCECFF
      poly 50,90 100,52 122,68 156,44 196,74 214,62 250,90 #3A5C94; poly 143,53 156,44 170,55 160,52 154,58 #9CBCE0
      poly 90,60 100,52 110,60 101,58 #9CBCE0; rect 0 84 320 14 #1C3C6C; repeat 7 46 0 rect 8 89 16 1 #4C80B4
      poly 230,98 234,44 252,32 296,28 320,36 320,98 #6CB0D8; oval 262 48 48 32 #5C4034; oval 248 44 24 24 #6E4C3A
      repeat 2 24 0 rect 270 72 10 14 #5C4034; thick 251,60 245,70 242,62 #6E4C3A; thick 256,64 254,74 246,77 ivory
      oval 253 50 6 6 white; dots 255,53 ink; rect 238 55 7 6 white; ring 244 55 4 5 white; oval 264 48 9 14 #4A3028
      poly 230,98 234,44 252,32 296,28 320,36 320,98 #A8E4FF48; line 234,44 252,32 296,28 320,36 white
      repeat 2 7 0 line 290,50 302,36 #E4F8FF; poly 0,98 0,38 16,44 22,70 34,98 #5C9CC8; line 0,38 16,44 22,70 white
      oval 32 68 50 52 #C4DCF0; repeat 3 0 8 line 40,77 74,77 #8CB0D4; repeat 3 12 0 repeat 2 5 8 rect 44 78 1 7 #8CB0D4
      line 56,68 56,58 silver; line 50,58 62,60 silver; oval 60 84 15 24 #18284C
      fade 0 98 320 26 #94BCDC #5C8CBC; rect 0 98 320 1 #E4F8FF; repeat 6 58 0 line 14,120 30,106 #B4D8F0
      line 140,123 152,116 166,119 176,112 #48749F
    layers:
      - {art: "repeat 6 48 0 poly -150,0 -126,-9 -102,0 -102,14 -126,5 -150,14 #4CF0A850", at: [150, 22],
         motion: pulse, period: 5}
      - {art: "repeat 4 48 0 poly -110,0 -86,7 -62,0 -62,8 -86,15 -110,8 #B070F040", at: [140, 28], motion: bob,
         amount: [14, 2], period: 9}
      - art: |
          poly -16,0 16,0 12,4 -13,4 #C4DCF0; oval -12 -10 22 11 #8C7468; oval 2 -16 11 11 #8C7468
          dots 6,-13 10,-13 ink; repeat 2 3 0 rect 6 -9 1 6 white; rect 4 -18 8 3 #D8443A
        at: [160, 86]
        motion: bob
        amount: [14, 1]
        period: 11
      - {art: "oval 0 0 9 11 #FFC860", at: [63, 87], motion: pulse, period: 1.1}
    weather: {colors: [white, "#C4DCF0"], velocity: [-14, 22], each_second: 26, sway: 4}
    crowd:    # Snowmen, who lose their heads.
      rest: |
        oval -5 -9 11 10 white; oval -3 -15 7 7 white; rect -3 -9 7 2 main; dots -1,-13 2,-13 0,-5 ink
        rect 0 -11 3 1 orange; rect -2 -18 5 3 dark
      cheer: |
        oval -5 -9 11 10 white; oval -3 -21 7 7 white; rect -3 -9 7 2 main; dots -1,-19 2,-19 0,-5 ink
        rect 0 -17 3 1 orange; rect -2 -26 5 3 dark; line -5,-7 -8,-14 peru; line 5,-7 8,-14 peru
      y: 104
      spans: [[40, 84], [240, 310]]
      spacing: 22

  moon_base:    # The cow is still in orbit, and the lander has a parking ticket.
    light: "#E4E8FF"
    ambience: botfights/ambience/hum.yaml
    back: |
      fade 0 0 320 90 #04040E #161832; scatter 0 0 320 80 110 #B8C0E8; oval 186 24 28 28 #3478D0
      poly 192,29 201,27 203,33 197,37 199,45 193,39 #4CB060; oval 205 38 7 8 #4CB060; line 194,48 204,49 white
      poly 0,90 30,70 70,82 110,74 150,84 196,72 240,82 290,68 320,78 320,98 0,98 #383A52
      oval 4 50 80 84 #8CC8E8; oval 6 52 76 80 #24486C; ring 24 50 40 84 #5C94B8; line 12,68 76,68 #5C94B8
      rect 43 70 3 18 #6B4226; oval 35 60 19 15 #4CB060; rect 2 84 84 12 #8C90A8; repeat 6 13 0 rect 8 87 6 3 #FFD870
      rect 86 85 40 9 #565A74; repeat 5 8 0 rect 89 85 1 9 #383A52; thick 94,85 94,62 #8C90A8
      poly 254,62 260,48 280,48 286,62 #B8BCD0; rect 252 62 36 15 #C89C38; scatter 252 62 36 15 40 #FFE080
      oval 265 51 9 8 #24486C; line 254,76 244,95 silver; line 286,76 296,95 silver
      poly 266,77 274,77 277,83 263,83 gray
      rect 272 54 6 9 #FFF060; line 273,57 276,57 red; oval 291 89 11 9 #FFB000
      line 308,96 308,62 silver; rect 302 50 13 13 white; text 306 51 #2848B0 "P"; line 302,62 314,50 red
      fade 0 96 320 28 #74768C #505268; scatter 0 97 320 27 110 #8C90A8; repeat 3 122 -3 oval 22 114 30 7 #9498B0
      repeat 3 122 -3 oval 23 114 28 5 #44465C; repeat 9 9 0 rect 180 119 4 2 #44465C
    layers:
      - art: |
          rect -10 -5 20 10 white; rect -6 -5 6 5 ink; rect 2 0 5 4 ink; line -9,5 -15,9 white; line 8,5 14,9 white
          oval -4 4 6 4 pink; oval 7 -14 15 15 #8CC8E870; ring 7 -14 15 15 #BFF4FF; rect 10 -10 7 7 white
          rect 15 -7 4 4 pink; dots 14,-9 ink; line -10,-4 -16,-7 white
        at: [130, 42]
        motion: drift
        amount: [110, 8]
        period: 7
      - {art: "poly -12,-8 -6,-1 6,-1 12,-8 #C8CCE0; line 0,-2 0,-15 silver; oval -1 -17 3 3 red", at: [94, 63],
         motion: sway, amount: [35, 0], period: 7}
      - {art: "rect 0 -8 1 8 silver; oval -2 -12 5 5 #FF4040", at: [44, 50], motion: blink, period: 1.2}
      - {art: "rect -7 -6 14 4 #A8ACC0; repeat 3 5 0 oval -7 -3 4 4 ink; line 4,-6 4,-12 7,-12 silver", at: [166, 95],
         motion: bob, amount: [24, 0], period: 12}
    weather: {colors: ["#9498B0"], velocity: [3, -6], each_second: 5}
    crowd:    # Astronauts.
      rest: |
        rect -4 -9 9 7 white; repeat 2 4 0 rect -3 -2 3 3 silver; oval -4 -17 9 9 white; rect -2 -14 5 3 #C88C20
        rect -1 -7 3 2 main
      cheer: |
        rect -4 -15 9 7 white; thick -5,-5 0,-9 5,-5 silver; oval -4 -23 9 9 white; rect -2 -20 5 3 #C88C20
        rect -1 -13 3 2 main; line -8,-20 -4,-14 4,-14 8,-20 white
      y: 103
      spans: [[44, 80], [234, 290]]
      spacing: 18

  space:    # A docking platform, with somebody's washing out.
    light: "#ECDCFF"
    flicker: 0.05
    ambience: botfights/ambience/hum.yaml
    back: |
      fade 0 0 320 124 #08041C #2A1050; oval 70 34 190 44 #7030A024; oval 110 42 130 24 #D050A020
      scatter 0 0 320 124 170 #8C80C8; scatter 0 0 320 96 40 white; ring 218 42 100 18 #E8C890
      ring 221 43 94 15 #B08868
      oval 244 26 48 48 #D8844C; rect 249 37 38 3 #F0B070; rect 245 46 46 4 #A85838; rect 251 65 34 2 #A85838
      thick 222,53 244,58 268,59 292,58 314,53 #E8C890; oval 120 26 9 9 #58B8B0; oval 123 26 6 7 #287078
      poly 12,98 308,98 320,119 0,119 #3C4468; line 12,98 308,98 #68E8F0; repeat 7 44 0 line 28,99 28,118 #2A3050
      line 6,108 314,108 #2A3050; ring 118 102 84 14 #5C6C9C; rect 0 119 320 5 #1A1C34
      repeat 20 16 0 poly 2,123 6,119 12,119 8,123 #D8B030; line 230,98 230,88 306,88 306,98 #5C6C9C
    layers:
      - art: |
          oval -24 -24 48 48 #7030A060; line 0,0 6,-6 14,-2 16,10 6,20 -10,20 #C880F0
          line 0,0 -6,6 -14,2 -16,-10 -6,-20 10,-20 #80B0F0; oval -7 -7 15 15 #FFB860; oval -6 -6 13 13 black
        at: [50, 50]
        motion: spin
        period: 5
      - {art: "rect 18 -5 5 11 white; rect 18 3 9 4 white; rect 18 -4 5 2 red; oval -27 -4 9 7 #68E8F0; ring -30 -3 5 5
           #68E8F0; line -19,-1 -15,-4 #68E8F0", at: [50, 50], motion: spin, period: 3.5}
      - art: |
          oval -7 -13 15 15 #8CE0F0; oval -3 -9 7 8 #58C848; dots -1,-6 2,-6 ink; oval -17 -3 35 8 #A8ACC8
          repeat 4 7 0 rect -11 0 2 2 #FFE060; line -17,0 -34,3 -56,0 silver; rect -32 3 11 5 pink; rect -32 8 4 3 pink
          rect -25 8 4 3 pink; dots -30,5 -26,4 -23,7 red; rect -52 2 14 8 #78B0F0; repeat 4 4 0 rect -52 10 2 5 #78B0F0
        at: [190, 42]
        motion: drift
        amount: [48, 3]
        period: 2.5
      - {art: "line 0,0 22,-4 #68E8F080; line 0,0 8,-1 white; oval -2 -1 3 3 white", at: [100, 68], motion: drift,
         amount: [-300, 0], period: 3}
      - {art: "repeat 11 28 0 rect -141 0 3 2 #68E8F0", at: [160, 99], motion: pulse}
    weather: {colors: [white, "#C880F0"], velocity: [-40, 0], each_second: 6}
    crowd:    # One-eyed aliens on hover discs.
      rest: |
        oval -5 -14 11 12 main; oval -2 -12 5 5 white; dots 0,-10 ink; line 0,-15 1,-18 light; oval -7 -4 15 4 silver
      cheer: |
        oval -5 -12 11 10 main; line 0,-12 0,-18 main; oval -3 -23 7 7 white; dots 0,-20 ink; oval -2 -9 5 3 ink
        line -5,-8 -8,-14 main; line 5,-8 8,-14 main; oval -7 -4 15 4 silver; poly -2,0 2,0 0,4 #68E8F0
      y: 95
      spans: [[44, 84], [240, 302]]
      spacing: 20
