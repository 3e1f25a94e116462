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
      - {art: "poly -20,12 -8,-14 -2,-4 6,-10 20,12 #1A0B18; line -8,-14 -2,-4 6,-10 #FF6A1F", at: [14, 114], in_front: true}
    weather: {colors: ["#FFB52E", "#FF6A1F"], velocity: [8, -26], each_second: 16, sway: 3}
    crowd:    # Imps.
      rest: rect -3 -8 7 8 dark; oval -4 -14 9 8 main; dots -3,-15 3,-15 -3,-16 3,-16 white; dots -2,-11 2,-11 yellow
      cheer: |
        rect -3 -8 7 8 dark; oval -4 -14 9 8 main; dots -3,-15 3,-15 -3,-16 3,-16 white; dots -2,-11 2,-11 yellow
        line -4,-7 -7,-14 main; line 4,-7 7,-14 main; rect -1 -9 3 2 ink
      y: 101
      spans: [[34, 90], [232, 308]]
      spacing: 18
