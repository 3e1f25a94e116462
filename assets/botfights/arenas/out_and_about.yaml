arenas:
  rooftop:    # A giant lizard is watching from downtown, with popcorn.
    light: "#E8DCFF"
    flicker: 0.05
    ambience: botfights/ambience/traffic.yaml
    back: |
      fade 0 0 320 92 #12103A #8A3C74; scatter 0 0 320 36 30 #C8C0F0; oval 98 24 16 16 #F8F0C8
      repeat 7 48 0 rect 0 60 20 34 #3A2858; repeat 7 48 0 rect 22 70 24 24 #452C60
      rect 244 46 76 48 #201838; repeat 8 9 0 repeat 4 0 9 rect 248 52 4 4 #4C4068
      repeat 3 27 0 rect 248 61 4 4 #E8C060
      thick 34,90 38,62 #2A2030; thick 66,90 62,62 #2A2030; line 36,66 66,88 #2A2030; line 64,66 34,88 #2A2030
      rect 34 38 33 26 #7A4C3C; repeat 6 5 0 rect 37 38 1 26 #5C3830; repeat 2 0 14 rect 33 44 35 1 #2A2030
      poly 30,38 50,26 70,38 #4A3034; rect 0 88 320 10 #5C3440; repeat 27 12 0 repeat 2 6 4 rect 0 91 10 2 #70404A
      rect 0 86 320 3 #8C8098; fade 0 98 320 26 #3C3850 #2A283C; scatter 0 99 320 25 130 #504C68
      rect 0 62 26 36 #484058; rect 6 70 14 28 #2A4C54; rect 284 92 30 20 #7C8498; oval 290 93 18 18 #20202E
      rect 254 28 56 17 #140C24; repeat 2 40 0 rect 261 44 2 3 #140C24; text 258 31 #FF60B0 "HOT L"
    layers:
      - art: |
          rect -11 -24 22 36 #2E6450; oval -14 -40 28 20 #2E6450; oval -26 -33 26 12 #2E6450; line -24,-26 -6,-26 ink
          repeat 4 4 0 dots -22,-25 white; oval -7 -37 6 5 #FFE060; dots -5,-35 ink
          repeat 4 0 9 poly 10,-34 18,-31 10,-26 #204838; poly -26,-14 -12,-14 -14,0 -24,0 #D8D0D0
          repeat 3 4 0 rect -24 -14 2 14 #C03838; oval -26 -19 15 7 #F8E8A0; thick -4,-12 -13,-6 #3E8064
        at: [212, 62]
        motion: bob
        amount: [0, 2]
        period: 1.3
      - {art: "rect 0 0 58 24 #2A2048; repeat 6 9 0 repeat 2 0 9 rect 4 5 4 4 #4C4068", at: [180, 62]}
      - {art: 'text 18 0 #FF60B0 "E"; text 36 0 #60F0F0 "**"', at: [258, 31], motion: blink, period: 1.4}
      - {art: "thick -7,0 7,0 silver; thick 0,-7 0,7 silver", at: [299, 102], motion: spin, period: 0.7}
      - {art: "poly 0,0 -14,-84 14,-84 #FFF8C020", at: [140, 86], motion: sway, amount: [30, 0], period: 8}
    weather: {colors: ["#8C98D8"], velocity: [-20, 110], each_second: 26}
    crowd:    # Pigeons on the parapet.
      rest: |
        oval -5 -8 10 7 #A8B0C8; oval 0 -12 5 6 #8890B0; rect 1 -7 3 1 #50C8A0; dots 5,-10 -1,-1 1,-1 orange
        dots 3,-10 ink; line -7,-7 -4,-5 #8890B0
      cheer: |
        oval -3 -9 7 8 #A8B0C8; oval -2 -14 5 6 #8890B0; poly -3,-6 -9,-14 -8,-6 white; poly 3,-6 9,-14 8,-6 white
        dots 0,-11 -1,-1 1,-1 orange; dots -1,-12 1,-12 ink
      y: 87
      spans: [[38, 86], [240, 310]]
      spacing: 16

  train:    # On the carriage roof. One passenger has only just caught it.
    light: "#FFF0DC"
    ambience: botfights/ambience/machinery.yaml
    back: |
      fade 0 0 320 80 #4C80C0 #C8D0D0; poly 0,80 40,44 76,66 126,38 180,70 230,46 280,68 320,50 320,80 #7888B0
      poly 113,46 126,38 140,46 130,45 124,50 #E8F0F8; poly 219,51 230,46 241,51 231,53 #E8F0F8
      fade 0 76 320 48 #6C9868 #38603C
    layers:
      - {art: "oval -22 -4 44 9 #F0F4F8; oval -10 -10 22 12 #F0F4F8", at: [90, 30], motion: drift, amount: [-20, 0]}
      - {art: "repeat 3 19 2 poly -28,0 -20,-24 -12,0 #3C6C50", at: [60, 86], motion: drift, amount: [-160, 0]}
      - {art: "repeat 2 22 -2 poly -20,0 -11,-28 -2,0 #346048", at: [220, 90], motion: drift, amount: [-160, 0]}
      - {art: "rect -7 -8 14 6 white; rect -3 -8 4 4 ink; rect 6 -11 5 5 white; repeat 2 10 0 rect -6 -2 2 3 ink",
         at: [350, 88], motion: drift, amount: [-160, 0]}
      - {art: "rect -1 -66 3 66 #5C4434; repeat 2 0 7 rect -9 -62 19 2 #5C4434", at: [170, 98], motion: drift,
         amount: [-440, 0], period: 1.6}
      - art: |
          rect -160 0 250 20 #5C4448; rect -160 0 250 2 #8C7070; repeat 8 32 0 rect -150 2 1 18 #483438
          repeat 31 8 0 dots -157,4 -157,17 #8C7070; rect -160 20 250 7 #A43430
          repeat 11 22 0 rect -154 22 13 5 #FFE090
          rect 90 22 8 3 ink; rect 96 -24 30 52 #1E5844; rect 93 -28 36 5 #20202E; rect 102 -19 18 13 #FFD080
          oval 107 -16 8 9 #C88860; rect 106 -18 11 3 #284888; rect 126 -8 36 36 #246850; rect 96 6 66 2 #D8B040
          repeat 2 16 0 rect 133 -8 2 36 #D8B040; poly 140,-8 140,-26 135,-36 155,-36 150,-26 150,-8 #20202E
          rect -126 -44 2 44 #20202E; oval -128 -49 6 6 #FF5040
        at: [160, 98]
      - art: |
          thick 0,0 -8,1 #38406C; rect -24 -2 14 7 #38406C; oval -13 -5 8 8 #F0B890; dots -8,-2 ink; rect -8 0 2 2 ink
          thick -24,0 -33,-3 #20202E; thick -24,4 -33,6 #20202E; line -12,4 -20,9 red; rect -26 9 9 7 #7A4C2C
        at: [35, 57]
        motion: sway
        amount: [12, 0]
        period: 0.4
      - {art: "oval -10 -10 18 14 #F0F0F0; oval -32 -22 26 18 #E0E4ECD0; oval -66 -30 32 18 #E0E4EC90", at: [304, 57],
         motion: bob, amount: [3, 2], period: 0.5}
    weather: {colors: [white, "#D0D8E0"], velocity: [-170, 0], each_second: 24}
    crowd:    # Commuters who could not get a seat.
      rest: |
        rect -4 -9 9 9 dark; oval -3 -15 7 7 #F0B890; rect -3 -18 7 3 #383848; rect -5 -15 11 1 #383848
        rect -6 -11 13 7 #E8E4D8; repeat 2 6 0 repeat 2 0 2 rect -5 -9 4 1 gray
      cheer: |
        rect -4 -9 9 9 dark; oval -3 -15 7 7 #F0B890; rect -8 -23 7 3 #383848; rect -10 -20 11 1 #383848
        dots -1,-13 2,-13 0,-10 ink; line 0,-8 0,-4 red; line 4,-8 7,-14 dark; rect 6 -21 4 7 #E8E4D8
      y: 101
      spans: [[48, 86], [236, 240]]
      spacing: 18

  parking_lot:    # Somebody found a space on top of somebody else.
    light: "#FFF0C8"
    flicker: 0.1
    ambience: botfights/ambience/traffic.yaml
    back: |
      fade 0 0 320 80 #0C1430 #34406C; scatter 0 0 320 36 26 #A8B0D8; rect 76 44 168 38 #44445C
      rect 72 42 176 4 #783040
      repeat 6 27 0 rect 82 56 22 20 #3C6070; repeat 6 27 0 line 86,70 96,59 #54808C; rect 114 27 92 15 #20182C
      text 119 29 #F8D050 "OPEN 25 HOURS"; repeat 54 6 0 line 0,68 6,80 #4C5878; fade 0 80 320 44 #383848 #282834
      rect 0 80 320 2 #68687C; scatter 0 84 320 40 140 #484858; repeat 7 50 0 line 16,84 8,97 #B0A868
      rect 0 97 320 1 #B0A868; oval 226 114 34 6 #1A1A28
      poly 146,117 164,117 164,114 174,118 164,122 164,119 146,119 gray
      rect 28 30 2 64 #78809C; rect 28 28 20 3 #78809C; rect 40 31 9 2 #FFF0A0
      poly 252,80 260,70 288,70 296,80 #3870B8; rect 242 79 64 11 #3870B8; poly 257,79 262,73 286,73 291,79 #182840
      repeat 2 38 0 oval 249 85 12 12 ink; repeat 2 38 0 oval 253 89 4 4 silver; rect 242 81 3 3 #FFF0A0
    layers:
      - {art: "poly -4,0 4,0 34,66 -30,66 #FFF0A028", at: [44, 33], motion: pulse, period: 0.9}
      - art: |
          poly -16,-16 -10,-25 10,-25 17,-16 #D8483C; rect -25 -16 50 10 #D8483C
          poly -12,-16 -8,-22 8,-22 13,-16 #A8D8E8
          repeat 2 26 0 oval -18 -10 10 10 ink; repeat 2 26 0 oval -15 -7 4 4 silver; rect -4 -16 9 10 white
          line -1,-14 -1,-9 2,-9 red; oval -4 -22 6 6 #F0B890
        at: [274, 70]
        motion: sway
        amount: [7, 0]
        period: 3
      - art: |
          line -14,-17 -10,-17 -7,-3 8,-3 silver; repeat 3 0 3 line -9,-13 9,-13 silver
          repeat 5 4 0 rect -7 -13 1 7 silver
          repeat 2 12 0 oval -7 -2 3 3 ink; oval -4 -21 10 8 #8C8C98; rect -3 -19 9 2 ink; dots -1,-18 3,-18 white
          dots -3,-22 4,-22 #8C8C98
        at: [160, 90]
        motion: drift
        amount: [44, 0]
      - {art: "oval -3 -3 7 6 #FFB020; oval -6 -6 13 12 #FFB02050", at: [305, 83], motion: blink, period: 0.7}
    weather: {colors: ["#C8C8D8", "#A89868"], velocity: [26, -3], each_second: 3, size: 2, sway: 6}
    crowd:    # Traffic cones.
      rest: "poly -4,-2 0,-16 4,-2 #FF7820; rect -6 -2 13 2 #D85810; rect -2 -9 5 3 white; dots -1,-8 1,-8 ink"
      cheer: |
        poly -4,-2 0,-18 4,-2 #FF7820; rect -6 -2 13 2 #D85810; rect -2 -11 5 3 white; dots -1,-10 1,-10 ink
        rect -1 -6 3 3 ink; line -4,-6 -7,-13 #FF7820; line 4,-6 7,-13 #FF7820
      y: 103
      spans: [[42, 86], [236, 312]]
      spacing: 18

  castle:    # The great hall, where the dragon has been taken on to do the toast.
    light: "#FFE8C8"
    flicker: 0.14
    ambience: botfights/ambience/murmur.yaml
    back: |
      fade 0 0 320 98 #2A283C #48445A; repeat 14 24 0 repeat 6 0 16 rect 0 0 1 8 #222032
      repeat 14 24 0 repeat 6 0 16 rect 12 8 1 8 #222032; repeat 12 0 8 rect 0 8 320 1 #222032
      oval 140 22 41 40 #68647C; rect 140 42 41 28 #68647C; oval 144 26 33 32 #34488C; rect 144 42 33 25 #34488C
      poly 160,30 172,46 160,64 148,46 #883858; oval 155 41 11 11 #C0A048; line 160,26 160,66 ink
      line 144,46 176,46 ink
      repeat 2 134 0 rect 86 0 14 98 #58546C; repeat 2 134 0 rect 97 0 3 98 #38344C
      repeat 2 134 0 rect 83 92 20 6 #68647C
      rect 152 72 17 22 #96782C; repeat 3 7 0 rect 152 69 3 3 #96782C; rect 155 75 11 13 #702434
      rect 142 94 37 4 #68647C
      oval 262 28 52 44 #14101E; rect 262 50 52 26 #14101E; rect 258 76 60 3 #68647C
      thick 238,80 238,56 #8C6840; rect 232 44 13 13 #B87838; rect 234 46 9 9 #F0D090
      fade 0 98 320 26 #585064 #403A4C; repeat 2 0 10 repeat 10 32 0 rect 0 104 30 1 #302C3C
      poly 146,98 175,98 200,124 121,124 #B89838; poly 148,98 173,98 196,124 125,124 #7C2434
      repeat 2 92 0 poly 111,54 117,54 114,66 #7A5234
    layers:
      - art: |
          thick 24,20 14,4 #3C9850; oval -2 -10 28 32 #3C9850; oval -18 -2 28 14 #3C9850; line -16,7 4,7 ink
          repeat 4 4 0 dots -13,8 white; oval 4 -4 7 6 #FFE060; dots 6,-1 -14,1 ink; poly 20,-6 31,-12 24,0 ivory
          rect 5 -15 13 7 white; oval 2 -22 19 10 white
        at: [280, 52]
        motion: bob
        amount: [2, 1]
      - {art: "poly 0,0 -16,-9 -12,-3 -20,0 -13,2 -16,7 #FF7820; poly 0,0 -11,-3 -11,3 #FFE060", at: [263, 56],
         motion: blink, period: 2.4}
      - {art: "repeat 2 92 0 poly -3,0 -4,-5 0,-13 4,-5 3,0 #FF9030; repeat 2 92 0 oval -2 -6 4 6 #FFF0A0",
         at: [114, 54], motion: pulse, period: 0.5}
      - art: |
          poly -14,0 14,0 14,50 0,42 -14,50 #A02C3C; rect -16 0 33 2 #D8B040; rect -14 34 29 2 #D8B040
          poly -8,27 -9,15 -4,20 0,12 4,20 9,15 8,27 #F0C848
        at: [54, 22]
        motion: sway
        amount: [3, 0]
        period: 4
    weather: {colors: ["#FFC870"], velocity: [3, -10], each_second: 5, sway: 3}
    crowd:    # Knights.
      rest: |
        rect -4 -11 9 11 silver; rect -3 -18 7 7 #D8DCE8; rect -2 -15 5 1 ink; rect -1 -21 4 3 accent
        poly -4,-9 2,-9 2,-4 -1,-1 -4,-4 main; line 6,0 6,-22 peru
      cheer: |
        rect -4 -11 9 11 silver; rect -3 -18 7 7 #D8DCE8; rect -2 -16 5 3 ink; dots -1,-15 1,-15 white
        rect -1 -21 4 3 accent; rect -2 -9 5 7 main; line 4,-9 7,-14 7,-27 white; line 5,-17 9,-17 gold
      y: 101
      spans: [[40, 78], [244, 308]]
      spacing: 18

  graveyard:    # One resident would like some quiet.
    light: "#D4E0FF"
    flicker: 0.1
    ambience: botfights/ambience/wind.yaml
    back: |
      fade 0 0 320 96 #120C28 #34486C; scatter 0 0 320 50 34 #8C98C8; oval 166 16 52 52 #C8E0C020
      oval 172 22 40 40 #C8D8B8
      oval 180 32 8 7 #A8BCA0; oval 196 44 10 9 #A8BCA0; oval -40 70 200 60 #1C2440; oval 130 76 220 50 #1C2440
      repeat 46 7 0 rect 2 76 1 20 #0E1024; repeat 2 0 11 rect 0 80 320 1 #0E1024
      poly 0,98 8,70 6,36 14,36 18,66 26,98 #0E0A1C; thick 10,42 28,30 50,32 62,24 #0E0A1C; line 36,31 42,20 #0E0A1C
      rect 254 50 54 48 #545C78; poly 248,52 281,32 314,52 #6C7490; repeat 2 44 0 rect 256 53 6 45 #7C84A0
      oval 269 57 25 20 #0E1024; rect 269 67 25 31 #0E1024; rect 280 22 3 11 #7C84A0; rect 277 25 9 2 #7C84A0
      oval 40 56 28 20 #7C84A0; rect 40 66 28 32 #7C84A0; text 45 62 #242840 "BRB"; line 60,74 64,79 61,84 #484C68
      repeat 3 48 0 oval 92 82 14 26 #3C4462; rect 232 70 4 28 #545C78; rect 226 76 16 4 #545C78
      fade 0 98 320 26 #2C4040 #1C282C; scatter 0 99 320 25 110 #3C5850; repeat 16 21 0 line 0,95 2,99 5,96 #3C5850
      oval 146 94 32 7 #40302C
    layers:
      - art: |
          thick 0,0 0,-10 #78B068; rect -3 -14 7 5 #78B068; line 0,-14 0,-22 peru; rect -15 -33 30 12 #C8B890
          text -12 -33 #402020 "SHHH"
        at: [162, 97]
        motion: sway
        amount: [10, 0]
        period: 1.6
      - art: |
          oval -7 -10 15 14 #E0F0FF; poly -7,-3 7,-3 8,11 4,8 1,12 -3,8 -8,11 #E0F0FF; repeat 2 5 0 rect -3 -5 2 3 ink
          poly -7,-8 6,-9 12,-14 0,-16 #C85878; oval -1 0 3 4 ink
        at: [281, 70]
        motion: bob
        amount: [3, 3]
        period: 3
      - {art: "repeat 2 20 7 poly 0,-2 4,-1 9,-4 7,2 3,1 0,4 -3,1 -7,2 -9,-4 -4,-1 #08060F", at: [176, 36],
         motion: drift, amount: [24, 4], period: 0.7}
      - {art: "oval -56 -4 80 9 #B8D0E824; oval -16 -1 72 8 #B8D0E824", at: [70, 116], motion: drift, amount: [14, 0],
         in_front: true}
    weather: {colors: ["#A0F0B0"], velocity: [4, -9], each_second: 6, sway: 6}
    crowd:    # Skeletons, who wave their skulls.
      rest: |
        oval -3 -19 7 7 ivory; dots -1,-16 2,-16 ink; line 0,-12 0,-4 ivory; repeat 3 0 2 line -3,-11 3,-11 ivory
        line -2,0 -2,-4 2,-4 2,0 ivory
      cheer: |
        oval 3 -25 7 7 ivory; dots 5,-22 8,-22 ink; line 0,-13 0,-4 ivory; repeat 3 0 2 line -3,-11 3,-11 ivory
        line -4,0 -2,-4 2,-4 4,0 ivory; line -7,-16 -3,-11 3,-11 6,-18 ivory
      y: 103
      spans: [[36, 88], [240, 310]]
      spacing: 17

  pirate_ship:    # The kraken has been put to swabbing.
    light: "#FFE8D8"
    flicker: 0.04
    ambience: botfights/ambience/water.yaml
    back: |
      fade 0 0 320 70 #38386C #E08C68; oval 96 52 24 24 #FFD890; fade 0 66 320 32 #2C5880 #1C3860
      scatter 0 67 320 20 60 #5C90B0
    layers:
      - {art: "repeat 16 24 0 poly -192,6 -180,-3 -176,1 -168,6 #3C7498", at: [160, 76], motion: bob, amount: [8, 2],
         period: 4}
      - art: |
          poly -9,0 -12,-22 -4,-42 8,-48 16,-42 8,-42 2,-36 -1,-20 7,0 #A050A8; repeat 4 0 -7 oval -6 -12 3 3 #F0B8E0
          line 10,-58 20,-26 #D8B078; poly 16,-27 24,-29 29,-18 24,-20 21,-16 18,-19 15,-16 #E8E8E0
        at: [76, 92]
        motion: sway
        amount: [12, 0]
        period: 1.8
      - art: |
          rect -160 -14 320 3 #7A4C2C; repeat 32 10 0 rect -158 -11 3 8 #54341F; rect -160 -4 320 4 #54341F
          fade -160 0 320 26 #7C5434 #5C3C28; repeat 4 0 6 rect -160 4 320 1 #482C1C
          repeat 7 50 0 repeat 2 22 12 rect -150 5 1 5 #482C1C; rect -3 -98 7 98 #54341F; rect -58 -82 117 3 #54341F
          poly -54,-79 54,-79 58,-64 50,-48 0,-53 -50,-48 -58,-64 #C0AC8C; rect 28 -66 10 9 #A06450
          oval -8 -76 17 14 #2A2030; rect -4 -64 9 4 #2A2030; repeat 2 7 0 rect -5 -71 4 4 #C0AC8C
          line -15,-64 15,-56 #2A2030; line 15,-64 -15,-56 #2A2030; repeat 3 9 0 line -150,-98 -160,-14 #3A2820
          repeat 7 0 10 line -158,-84 -138,-84 #3A2820; rect 104 -34 56 34 #64402A; rect 100 -36 60 3 #C89838
          repeat 3 17 0 rect 110 -29 9 8 #FFD070; rect 124 -50 4 14 #3A2820; rect 150 -78 2 42 #3A2820
          oval 126 8 26 10 #282838; rect 112 9 20 7 #282838; oval 132 13 11 11 #96643C; line 114,10 144,10 #585870
        at: [160, 98]
      - {art: "ring -8 -8 17 17 #E0A858; ring -7 -7 15 15 #E0A858; line -11,0 11,0 0,0 0,11 0,-11 0,0 8,8 -8,-8 0,0 8,-8
           -8,8 #E0A858", at: [286, 48], motion: sway, amount: [70, 0], period: 5}
      - {art: "poly 0,0 -22,1 -18,7 -22,13 0,12 ink; oval -12 2 6 6 white; line -14,10 -4,10 white", at: [310, 22],
         motion: sway, amount: [7, 0], period: 0.9}
    weather: {colors: ["#D0F0FF"], velocity: [-30, 8], each_second: 8, sway: 4}
    crowd:    # The crew.
      rest: |
        rect -4 -11 9 8 white; repeat 3 0 3 rect -4 -10 9 1 main; rect -3 -3 3 4 #383848; rect 2 -3 1 4 peru
        oval -3 -18 7 7 #E0A078; rect -3 -18 7 2 red; dots -1,-15 1,-15 2,-15 2,-14 ink
      cheer: |
        rect -4 -11 9 8 white; repeat 3 0 3 rect -4 -10 9 1 main; rect -3 -3 3 4 #383848; rect 2 -3 1 4 peru
        oval -3 -18 7 7 #E0A078; rect -3 -18 7 2 red; dots -1,-15 2,-15 0,-13 ink; line 4,-10 7,-15 #E0A078
        poly 7,-16 7,-22 10,-27 9,-17 silver
      y: 102
      spans: [[40, 78], [236, 306]]
      spacing: 17

  farm:    # Pigs do fly.
    light: "#FFF8E4"
    ambience: botfights/ambience/birds.yaml
    back: |
      fade 0 0 320 80 #5898D8 #C0DCE0; oval -40 62 230 70 #78A868; oval 120 66 240 70 #A8A860
      repeat 9 14 0 line 186,72 166,96 #8C9450; rect 0 90 320 8 #5C8848; repeat 2 0 6 rect 0 85 320 2 #B8B098
      repeat 18 18 0 rect 4 82 3 16 #C8C0A8; oval 0 30 20 20 #687088; rect 0 40 20 58 #98A0B0
      poly 18,98 18,54 30,36 52,28 74,36 86,54 86,98 #B03830; thick 16,56 29,35 52,27 75,35 88,56 #F0E8D8
      rect 36 66 33 32 #F0E8D8; rect 38 68 29 30 #782420; line 38,68 66,97 #F0E8D8; line 66,68 38,97 #F0E8D8
      rect 43 41 19 17 #F0E8D8; rect 45 43 15 14 #301818; line 280,96 290,40 300,96 #585868
      line 283,80 295,66 287,56 293,56 285,66 297,80 283,80 #585868; rect 246 58 2 38 #6B4226
      rect 234 64 26 4 #4868A8; rect 242 64 10 14 #4868A8; oval 242 54 10 10 #E8C878; rect 239 54 16 2 #8C5C28
      rect 243 50 8 4 #8C5C28; dots 245,58 249,58 ink; repeat 2 21 0 oval 234 59 6 5 ink; dots 233,60 261,60 orange
      fade 0 98 320 26 #98744C #785838; scatter 0 99 320 25 110 #C0A060; oval 250 113 46 8 #54381F
    layers:
      - {art: "oval -22 -4 44 9 white; oval -10 -10 22 12 white", at: [210, 30], motion: drift, amount: [8, 0]}
      - {art: "poly 0,0 -4,-17 4,-17 0,0 17,-4 17,4 0,0 4,17 -4,17 0,0 -17,4 -17,-4 #F0F0E8; oval -2 -2 5 5 #B03830",
         at: [290, 41], motion: spin, period: 3}
      - art: |
          oval -11 -6 22 14 #FFA8B8; rect 10 -2 4 5 #F07890; poly 4,-5 6,-10 9,-4 #F07890; dots 7,-2 ink
          repeat 2 11 0 rect -7 7 3 4 #F07890; line -11,0 -14,-2 -13,-4 #F07890; poly 1,-3 -2,-15 -12,-14 -6,-4 white
        at: [140, 46]
        motion: drift
        amount: [20, 4]
        period: 1
      - art: |
          rect -4 -6 9 9 white; rect -4 -6 4 4 ink; oval -5 1 11 6 pink; dots 2,-3 -2,3 2,3 ink
          dots -5,-7 5,-7 -5,-8 5,-8 tan; line 5,5 10,3 yellow
        at: [52, 51]
        motion: bob
        amount: [1, 1]
        period: 0.9
    weather: {colors: ["#F8F0B0", white], velocity: [16, 2], each_second: 6, sway: 4}
    crowd:    # Hens, who lay when excited.
      rest: |
        oval -5 -9 11 8 white; oval 1 -14 5 7 white; poly -7,-12 -2,-8 -5,-5 white; rect 2 -16 3 2 red
        dots 6,-11 -1,-1 2,-1 orange; dots 4,-12 ink
      cheer: |
        oval -4 -15 9 8 white; oval -2 -20 5 7 white; poly -9,-19 0,-13 9,-19 6,-11 -6,-11 white; rect -1 -22 3 2 red
        dots 0,-16 orange; dots -1,-18 1,-18 ink; oval -2 -4 4 5 #F8E0B0
      y: 103
      spans: [[40, 88], [234, 310]]
      spacing: 16
