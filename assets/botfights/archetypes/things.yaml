archetypes:
  blob:
    weight: 1.2
    limb_color: main
    arm_width: 4
    leg_width: 6
    head: |
      oval -9 -7 20 19 main; poly -4,-6 -3,-12 3,-6 main; oval -7 -15 3 3 main; line -6,-1 -5,-3 -3,-4 white
      oval -2 -3 7 7 white; oval 5 -1 5 5 white; rect 1 -1 2 3 ink; rect 7 1 2 2 ink
      oval 0 5 7 4 ink; dots 2,5 white
    torso: |
      poly -8,-7 9,-7 12,5 13,14 -13,14 -12,4 main; oval -17 10 35 8 main; line -13,17 13,17 dark
      line -9,-1 -10,5 light; ring -6 6 5 5 light; ring 4 9 4 4 light; dots 0,12 -10,12 8,4 light
    back: oval -22 15 4 3 main
    hand: oval -3 -3 7 7 main; rect 0 3 2 4 main; dots -1,-2 0,-2 light
    foot: oval -4 -2 10 4 main
  tank:
    weight: 0.9
    limb_color: "#59636E"
    leg_width: 0
    head: |
      line -7,-3 -7,-14 #AEB9CC; poly -8,-14 -14,-12 -8,-10 main; rect -3 -7 7 3 #4A5A32
      poly -10,7 -9,-2 -5,-5 5,-5 9,0 9,7 #7B8F4C; rect 7 1 12 3 #66783E; rect 18 0 3 5 #4A5A32
      rect -2 -3 8 3 ink; rect 0 -2 2 2 yellow; rect 4 -2 2 2 yellow; rect -9 4 17 2 main; dots -6,0 -6,2 #B5C482
    torso: |
      poly -10,-6 9,-6 16,3 16,8 -16,8 -16,0 #7B8F4C; oval -12 -3 8 5 #4A5A32; oval 3 -5 6 4 #A39A5C
      rect -16 4 33 3 main; rect 13 1 3 2 yellow
      oval -18 8 10 10 #33363F; oval 9 8 10 10 #33363F; rect -13 8 27 10 #33363F
      repeat 5 7 0 oval -16 10 5 6 #98A2B0; repeat 5 7 0 dots -14,12 -14,13 ink; repeat 9 3 0 dots -12,17 #77808C
    back: "rect -16 -6 3 7 #59636E; oval -20 -11 4 4 #B8BCC4"
    hand: "rect -2 -2 5 5 #66783E; line 2,-2 2,2 main"
    foot: dots 0,0 clear
  cactus:
    limb_color: "#3E9B52"
    arm_width: 4
    leg_width: 2
    head: |
      oval -6 -11 13 12 #4DB560; rect -6 -5 13 14 #4DB560; line -3,-8 -3,8 #2F7A44; line 1,-9 1,-6 #2F7A44
      repeat 3 0 5 dots -7,-6 -8,-7 7,-5 8,-6 #FFF3C4; rect 0 -3 2 3 ink; rect 4 -3 2 3 ink; line 1,3 2,2 4,2 5,3 ink
      oval -5 -14 8 4 #FF6FB0; oval -3 -16 4 7 #FF6FB0; rect -2 -13 2 2 yellow
    torso: |
      rect -6 -8 13 12 #4DB560; repeat 3 4 0 line -3,-7 -3,3 #2F7A44; dots -1,-5 3,-2 7,-4 #FFF3C4
      poly -7,5 7,5 5,12 -5,12 #C8643C; rect -8 2 17 4 #E08050; rect -6 8 13 2 main; repeat 4 3 0 dots -4,8 light
    back: "rect -14 -4 9 4 #4DB560; oval -16 -15 6 15 #4DB560; line -13,-12 -13,-4 #2F7A44; dots -17,-11 -17,-6 #FFF3C4"
    hand: "oval -2 -7 6 10 #4DB560; line 0,-4 0,0 #2F7A44; dots 4,-5 4,-1 1,-8 #FFF3C4"
  pizza:
    weight: 0.8
    limb_color: "#D9953F"
    arm_width: 2
    leg_width: 2
    head: |
      poly -12,-7 12,-7 7,8 -7,8 #FFD45C; line -12,-6 12,-6 #D9402B; oval -14 -12 29 6 #D9953F
      line -8,-11 4,-11 #F2BE72; oval -9 -4 5 5 #C9302C; oval -5 3 4 4 #C9302C; dots 9,-4 -3,-4 -7,2 #3E9B52
      repeat 2 5 0 rect -1 -3 3 4 white; repeat 2 5 0 rect 0 -2 2 2 ink; line 1,3 2,4 4,4 5,3 ink
    torso: |
      poly -8,-8 9,-8 1,14 #FFD45C; oval 1 -5 5 5 #C9302C; oval -3 3 5 5 #C9302C; line -6,-2 -6,4 #FFE99C
      line 5,3 5,8 #FFE99C; dots -1,-5 1,9 #3E9B52
    foot: rect -3 -2 7 3 main; line -3,1 4,1 white
  mushroom:
    limb_color: "#E3D3B4"
    leg_width: 3
    head: |
      rect -5 -3 12 12 #F5EAD2; oval -15 -14 31 22 #D93A32; rect -16 -2 33 11 clear; rect -5 -2 12 11 #F5EAD2
      rect -13 -2 27 2 #B89A7C; repeat 9 3 0 dots -12,-1 #7A5E4C
      oval -10 -9 4 3 white; oval -3 -12 4 3 white; oval 5 -10 4 3 white; dots -12,-4 -4,-5 -3,-5 2,-7 11,-5 6,-4 white
      repeat 2 5 0 rect -2 1 2 3 ink; dots -4,4 -3,4 5,4 #F2A08C; dots -1,5 0,6 1,6 2,6 3,5 ink
    torso: |
      poly -5,-7 6,-7 7,4 -6,4 #F5EAD2; oval -8 -1 18 12 #F5EAD2; line -4,-2 -6,6 #D1BC98
      poly -5,-6 6,-6 9,-2 5,-3 3,-1 0,-3 -3,-1 -5,-3 -8,-2 main; repeat 5 3 0 dots -5,9 -4,8 #5FA84C
    back: "thick -6,7 -11,4 -12,0 #F5EAD2; oval -17 -4 10 5 main; dots -14,-3 -11,-2 light"
    hand: "oval -2 -2 5 5 #F5EAD2"
