archetypes:
  standard:
    weight: 2
    limb_color: "#8C96AD"
    head: |
      line 0,-12 0,-7 #8C96AD; oval -1 -14 3 3 accent
      rect -7 -7 15 13 #C9D3E0; rect -7 4 15 2 #8C96AD; rect -9 -3 2 5 main
      rect -4 -5 11 7 #16263A; rect -2 -4 2 4 #6CF5FF; rect 3 -4 2 4 #6CF5FF; line 0,3 4,3 ink
    torso: rect -6 -7 13 15 main; rect -6 -7 2 15 dark; rect -1 -4 6 5 light; dots 0,-3 accent; line 2,-3 3,-3 dark
  penguin:
    limb_color: "#2B3550"
    leg_width: 2
    head: |
      oval -7 -6 15 15 #2B3550; oval -1 -3 9 11 white; rect 3 -2 2 3 ink
      poly 6,1 13,3 6,5 orange; dots -4,-4 -3,-5 #566488
      rect -7 6 14 3 main; rect -9 7 3 6 main; dots -8,12 -8,9 light
    torso: "oval -9 -9 19 23 #2B3550; oval -3 -6 12 19 white; line -6,-2 -6,5 #566488"
    back: "poly -7,7 -14,13 -5,12 #2B3550"
    hand: "poly -3,-3 3,-1 5,3 -3,2 #2B3550"
    foot: poly -3,-1 3,-1 7,1 -3,1 orange
  judge:
    weight: 0
    limb_color: "#30283F"
    head: |
      oval -9 -9 17 11 #EEEAF5; repeat 3 0 4 oval -11 -3 6 5 #EEEAF5; repeat 3 0 4 dots -9,-1 #A9A2BD
      rect -5 -4 12 11 #AEB9CC; rect -1 -2 3 3 white; rect 4 -2 3 3 white; dots 1,-1 6,-1 ink; line -2,-3 6,-3 ink
      line 1,4 5,4 ink
    torso: "poly -6,-7 6,-7 9,13 -9,13 #30283F; repeat 4 4 0 line -6,-3 -6,12 white; rect 0 -7 3 5 white"
    hand: "oval -2 -2 5 5 #AEB9CC"
    foot: rect -3 -1 6 3 ink
