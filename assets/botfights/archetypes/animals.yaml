archetypes:
  lobster:
    limb_color: "#C42F26"
    arm_width: 2
    leg_width: 2
    head: |
      line -2,-5 -5,-13 -11,-16 -17,-13 #FF8A5C; line -4,-4 -9,-10 -15,-9 -18,-5 #FF8A5C
      oval -7 -6 14 14 #E8432F; poly 4,-3 11,1 4,5 #E8432F; line -4,-3 -5,0 #FF9C78
      repeat 2 6 0 rect 0 -9 1 5 #E8432F; repeat 2 6 0 oval -2 -13 5 5 white; repeat 2 6 0 rect 1 -12 1 3 ink
      line 1,2 3,3 7,3 ink; rect -6 6 12 2 main
    torso: "oval -6 -8 13 18 #E8432F; oval -1 -6 8 15 #FFB48C; repeat 4 0 3 line -5,-3 5,-3 #B02A24"
    back: |
      poly -3,0 -13,7 -11,12 0,9 #E8432F; poly -11,7 -20,5 -18,9 -21,12 -17,13 -16,16 -10,12 #C42F26
      line -8,4 -6,10 #8E1F20; line -11,6 -10,11 #8E1F20; repeat 2 0 4 line -5,-4 -10,-5 -12,-2 #C42F26
    hand: |
      oval -3 -6 14 12 #F4553A; poly 3,0 11,-4 11,3 clear; line 0,-4 4,-5 #FFB48C; rect -2 -3 2 7 main
    foot: "poly -2,-2 2,-1 5,1 -2,1 #C42F26"
  sheep:
    weight: 1.1
    limb_color: "#4A4252"
    arm_width: 2
    leg_width: 2
    head: |
      oval -8 -7 12 14 #F6F1E6; oval -3 -6 11 13 #5A5064; oval 2 -1 10 8 #5A5064
      repeat 3 4 0 oval -7 -11 7 7 #F6F1E6; oval -11 -3 9 4 #5A5064; line -9,-1 -6,-1 #F2A0B0
      repeat 2 4 0 rect 0 -3 3 3 white; dots 2,-2 6,-2 ink; rect 9 1 2 2 #F2A0B0; line 6,4 9,4 ink
      dots -4,-8 0,-7 -5,3 #C9C0B4
    torso: |
      oval -11 -7 21 17 #F6F1E6; repeat 3 6 0 oval -10 -9 7 7 #F6F1E6; repeat 3 6 0 oval -10 5 7 7 #DDD5C8
      repeat 2 0 5 oval -14 -5 7 7 #F6F1E6; repeat 2 0 5 oval 5 -5 7 7 #F6F1E6
      oval -10 -2 6 6 main; dots -8,0 light; rect -4 -7 11 2 main; rect 3 -5 3 3 gold; dots -4,6 2,7 -9,-5 #B8AEA2
    back: "oval -17 2 6 6 #F6F1E6"
    hand: "rect -2 -2 5 4 #4A4252; line 1,0 2,0 ink"
    foot: "rect -2 -1 5 3 #332D3B"
  dog:
    weight: 1.4
    limb_color: "#C98B4A"
    head: |
      oval -7 -8 15 15 #D99C58; oval 2 -2 11 8 #F7E3C0; rect 10 -3 4 3 ink
      oval 0 -6 6 6 #8A5429; rect 2 -5 3 3 white; rect 3 -4 2 2 ink; line 4,3 11,3 ink
      oval 6 4 4 6 #FF6F8E; oval -10 -7 7 15 #6E3F20; rect -5 6 10 2 main
    torso: |
      oval -7 -7 14 17 #D99C58; oval -1 -3 8 12 #F7E3C0; rect -6 -7 12 3 main; oval 1 -5 4 4 gold
      oval -7 1 5 5 #8A5429
    back: "thick -5,6 -11,3 -13,-3 #D99C58; oval -14 -6 4 5 #F7E3C0"
    hand: "oval -3 -3 6 6 #F7E3C0; dots 2,-1 2,1 #8A5429"
    foot: "oval -3 -2 8 4 #F7E3C0; dots 1,1 3,1 #8A5429"
  cat:
    weight: 1.4
    limb_color: "#8F93A6"
    arm_width: 2
    leg_width: 2
    head: |
      poly -8,-2 -7,-13 0,-6 #A4A8BA; poly 2,-6 8,-13 9,-2 #A4A8BA; oval -8 -7 18 14 #A4A8BA
      poly -6,-6 -6,-10 -3,-7 pink; poly 5,-7 7,-10 7,-6 pink; repeat 2 2 0 line 0,-7 0,-5 #5A5E75
      oval -1 1 8 6 white; repeat 2 7 0 rect -3 -3 4 3 #C6F24E; repeat 2 7 0 line -1,-3 -1,-1 ink
      line 2,1 3,1 #F2668A; dots 1,4 2,3 3,3 4,4 ink
      line -12,0 -5,2 white; line -12,5 -5,3 white; line 8,2 14,0 white; line 8,3 13,5 white
    torso: |
      oval -6 -7 12 17 #A4A8BA; oval 0 -4 6 12 white; repeat 3 0 3 line -6,-1 -3,-1 #5A5E75
      poly -5,-7 6,-7 2,-1 main; dots 1,-5 3,-4 light
    back: "thick -4,7 -11,7 -14,3 -13,-4 -16,-8 -19,-6 #A4A8BA; repeat 2 0 4 line -14,-2 -13,-2 #5A5E75"
    hand: oval -2 -2 5 5 white; dots 3,-2 4,0 3,2 white; dots 0,0 pink
    foot: oval -2 -2 7 4 white
  shark:
    weight: 1.2
    limb_color: "#5A86AD"
    head: |
      poly -7,-4 -9,-16 -4,-13 2,-7 #46708F; poly -8,8 -8,-4 -2,-8 7,-8 16,-4 13,0 11,6 5,8 #6C9BC4
      poly 0,0 14,-2 11,6 5,8 -2,8 #EEF4F8; poly 1,1 13,-1 10,5 3,5 #7A1630
      repeat 3 3 0 poly 4,0 6,0 5,2 white; dots 4,5 4,4 7,5 7,4 10,4 white
      rect 4 -5 2 2 ink; line 2,-7 6,-6 ink; repeat 3 2 0 line -6,-1 -6,3 #34526E
    torso: "oval -8 -10 17 20 #6C9BC4; oval -1 -8 9 15 #EEF4F8; rect -7 4 15 6 main; repeat 4 4 0 dots -6,8 -5,6 light"
    back: "poly -5,-1 -14,4 -20,-3 -18,6 -20,13 -14,8 -4,9 #5A86AD"
    hand: "poly -3,-3 2,-2 6,3 -3,2 #46708F"
    foot: "poly -3,-2 2,-1 6,1 -3,1 #46708F"
  octopus:
    limb_color: main
    leg_width: 3
    head: |
      oval -11 -14 20 19 main; oval -7 -3 16 12 main; oval -7 -11 5 4 light; dots -8,-4 -6,-2 -9,-1 1,-11 dark
      repeat 2 6 0 oval -3 -3 6 7 white; repeat 2 6 0 rect 0 -1 2 3 ink; oval 2 4 4 4 dark
    torso: oval -7 -9 15 15 main; dots -4,-2 -2,2 dark
    back: |
      thick -4,0 -11,2 -16,-1 -17,-6 -14,-7 main; thick -3,3 -9,9 -15,11 -19,8 -18,5 main
      thick 3,3 10,8 16,9 18,5 main; thick 0,3 0,10 -1,13 dark
      dots -11,3 -15,1 -18,-3 -9,10 -13,11 -17,10 10,9 14,10 18,7 light
    hand: thick -1,0 3,1 5,-2 3,-4 main; dots 1,2 4,1 6,-2 light
    foot: thick -2,0 4,0 6,-2 main; dots 0,1 3,1 light
  dinosaur:
    weight: 1.2
    limb_color: "#4C9E45"
    arm_width: 2
    leg_width: 5
    head: |
      poly -6,-6 -7,-12 -1,-8 main; poly -7,0 -12,-5 -5,-6 main; oval -8 -9 14 17 #62BD52
      oval 2 -8 14 8 #62BD52; rect 0 -4 16 4 #62BD52; poly 1,0 13,0 11,4 1,3 #7A1630
      poly -2,3 13,4 12,7 -2,7 #C9E58A; repeat 4 3 0 poly 4,0 5,0 5,1 white; dots 5,3 8,3 11,3 white
      rect -1 -6 4 3 yellow; rect 1 -6 1 3 ink; line -2,-8 3,-7 ink; dots 12,-5 13,-5 ink
    torso: "oval -8 -9 17 20 #62BD52; oval 0 -5 8 15 #C9E58A; repeat 3 0 3 line 2,-1 6,-1 #94B85C"
    back: |
      poly -6,-7 -12,-6 -7,-1 main; repeat 3 -5 2 poly -6,2 -11,-4 -12,4 main
      poly -5,-2 -14,4 -26,5 -17,10 -3,10 #62BD52; line -22,7 -16,10 -6,10 #3C8040
    hand: "rect -2 -1 3 3 #62BD52; dots 1,-1 2,-1 1,1 2,1 white"
    foot: "rect -4 -2 9 4 #4C9E45; dots 5,1 6,1 3,1 1,1 white"
  bee:
    weight: 0.9
    limb_color: "#4A3A34"
    arm_width: 1
    leg_width: 1
    head: |
      line -2,-5 -3,-10 -5,-12 #4A3A34; line 3,-5 5,-10 7,-12 #4A3A34; oval -7 -15 4 4 main; oval 6 -15 4 4 main
      oval -6 -6 14 14 #FFD23E; poly -6,0 -4,-5 1,-6 -2,-2 -3,5 #4A3A34
      repeat 2 5 0 oval -1 -3 4 6 ink; dots 0,-2 5,-2 white; line 1,4 2,5 4,5 ink
    torso: |
      poly -12,4 -19,10 -10,9 #E6EAF0; oval -13 -3 17 14 #FFD23E; oval -6 -7 13 16 #FFD23E
      thick -10,0 -8,8 #33282A; thick -5,-3 -2,9 #33282A; thick 1,-4 4,6 #33282A; oval -5 -8 11 4 main
    back: |
      oval -17 -19 11 15 #D6F2FF; oval -22 -10 17 8 #A9DCF5; line -6,-4 -13,-15 #7DB4D6; line -6,-5 -18,-6 white
    hand: oval -2 -2 5 5 main
    foot: oval -2 -1 6 3 main
  frog:
    weight: 1.1
    limb_color: "#3FAE6A"
    arm_width: 2
    leg_width: 2
    head: |
      oval -10 -4 23 13 #55CF78; repeat 2 10 0 oval -7 -10 9 10 #55CF78; oval -4 3 15 6 #EAF7B8
      repeat 2 10 0 oval -5 -8 6 6 white; repeat 2 10 0 rect -3 -6 3 2 ink
      line -6,1 -3,3 9,3 12,1 ink; dots 4,0 6,0 #27744A; line 7,4 8,6 #FF6F8E; line 8,4 9,6 #FF6F8E
    torso: |
      oval -8 -6 17 16 #55CF78; oval -2 -4 10 13 #EAF7B8; oval -7 -1 3 3 main; dots -4,4 -5,-3 dark
      poly -1,-5 2,-3 -1,-1 main; poly 6,-5 3,-3 6,-1 main; dots 2,-3 3,-3 light
    back: "oval -14 3 12 9 #3FAE6A; oval 4 5 9 7 #3FAE6A; oval -11 5 3 3 main"
    hand: "line 0,0 2,-3 #55CF78; line 0,0 4,0 #55CF78; line 0,0 2,3 #55CF78; dots 2,-4 5,0 2,4 orange"
    foot: "poly -3,-1 1,-1 8,-2 6,0 9,1 -3,1 #55CF78; dots 8,-2 9,1 orange"
  snail:
    weight: 0.7
    limb_color: "#CDBB84"
    arm_width: 2
    leg_width: 0
    head: |
      repeat 2 1 0 line -2,-2 -4,-10 #E3D29C; repeat 2 1 0 line 3,-2 6,-10 #E3D29C; oval -5 -4 13 14 #E3D29C
      repeat 2 10 0 oval -6 -15 6 6 white; repeat 2 10 0 rect -5 -15 4 2 main; repeat 2 10 0 rect -3 -13 2 2 ink
      line 1,2 2,4 5,4 6,3 ink; dots -2,2 -1,2 #F2A08C
    torso: |
      poly -3,-7 6,-7 7,8 12,17 -25,17 -14,12 -3,10 #E3D29C; line -22,17 11,17 #9FD6A8; line 5,-4 6,9 9,15 #F7EFCC
      oval -24 -10 24 24 main; line -19,-5 -15,-8 -10,-8 light
      line -5,9 -4,1 -7,-4 -13,-6 -19,-2 -20,4 -16,9 -10,8 -8,3 -11,-1 -15,1 -14,4 -12,4 dark
    hand: "oval -2 -2 4 4 #E3D29C"
    foot: dots 0,0 clear
