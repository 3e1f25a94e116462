archetypes:
  cyborg:
    weight: 1.2
    limb_color: "#8C96AD"
    arm_width: 4
    leg_width: 4
    head: |
      rect -6 -6 14 13 #C98F66; rect -6 -9 14 3 #4A3428; poly 1,-9 8,-9 8,6 3,6 1,2 2,-2 #C9D3E0
      rect -3 -2 3 2 white; dots -1,-2 -1,-1 ink; line -4,-4 0,-3 ink; rect 3 -4 7 5 #33363F; rect 5 -3 4 3 red
      dots 7,-2 white; line 11,-2 14,-2 red; line -1,4 6,4 ink; dots 4,3 6,3 4,5 6,5 #59636E
      rect -8 -3 3 6 main; line -8,-3 -8,-13 #C9D3E0
    torso: |
      poly -10,-7 10,-7 6,8 -6,8 dark; poly 0,-7 10,-7 6,8 1,8 #C9D3E0; oval -12 -9 9 7 main
      oval 1 -5 6 6 ink; oval 2 -4 4 4 #6CF5FF; repeat 2 0 2 line 2,4 5,4 #59636E
    back: line -8,-14 -14,-11 -15,-2 -7,4 yellow; line -9,-4 -12,2 -6,7 red
    hand: "rect -3 -3 9 7 #C9D3E0; rect -2 -3 2 7 main; rect 6 -2 2 5 #33363F; line 7,-1 7,1 #6CF5FF"
    foot: "rect -4 -3 8 5 #8C96AD; rect -4 1 10 1 main"
  skeleton:
    weight: 1.1
    limb_color: "#EFEBDA"
    arm_width: 1
    leg_width: 1
    head: |
      oval -7 -9 16 13 #EFEBDA; rect -2 2 9 6 #EFEBDA; repeat 2 6 0 oval -3 -4 5 5 ink; dots 0,-2 6,-2 light
      dots 2,1 2,2 3,2 ink; line -1,5 6,5 ink; repeat 3 2 0 line 1,4 1,6 ink; line -3,-8 -2,-7 -3,-6 #9C9684
    torso: |
      rect -1 -7 2 14 #EFEBDA; line -6,-5 6,-5 #EFEBDA; line -6,-3 6,-3 #EFEBDA; line -5,-1 5,-1 #EFEBDA
      line -4,1 4,1 #EFEBDA; rect -5 5 11 5 main; dots -3,6 0,8 3,6 -4,9 4,9 white; line 0,9 0,9 clear
    hand: "rect -1 -1 3 3 #EFEBDA; repeat 3 0 2 line 2,-2 4,-2 #EFEBDA"
    foot: "rect -2 0 7 2 #EFEBDA; dots 2,1 4,1 #9C9684"
  ghost:
    limb_color: "#E4ECFF"
    arm_width: 4
    leg_width: 0
    head: |
      oval -9 -10 19 19 #F4F7FF; rect -9 0 19 9 #F4F7FF; line -8,-3 -8,8 light
      repeat 2 6 0 oval -2 -4 4 6 ink; dots 0,-2 6,-2 main; oval 1 3 4 5 ink
    torso: |
      poly -8,-7 10,-7 10,5 8,12 5,8 1,13 -2,9 -7,13 -9,9 -14,10 -20,4 -13,4 -9,0 #F4F7FF
      line -7,-6 -8,2 -12,6 -16,6 light; line 1,4 0,9 light; rect -7 3 4 4 main; dots -8,4 -5,2 -3,5 dark
    back: oval -19 -14 5 6 main; poly -18,-13 -16,-18 -16,-13 main; dots -17,-11 -17,-12 white
    hand: "poly -3,-2 3,-2 5,3 2,1 0,4 -3,2 #F4F7FF"
    foot: dots 0,0 clear
  alien:
    limb_color: "#8FE86A"
    arm_width: 1
    leg_width: 2
    head: |
      line -4,-9 -7,-14 #8FE86A; line 6,-9 9,-14 #8FE86A; oval -9 -16 3 3 main; oval 8 -16 3 3 main
      oval -9 -11 21 14 #8FE86A; poly -7,0 10,0 4,8 0,8 #8FE86A; line -5,-8 -2,-9 #D6FFB8
      poly -6,-5 -2,-4 0,0 -1,1 -5,-1 ink; poly 10,-5 6,-4 4,0 5,1 9,-1 ink; dots -4,-3 7,-3 white; line 1,5 3,5 ink
    torso: "poly -4,-6 4,-6 5,8 -5,8 #C9D3E0; oval -8 -7 17 4 main; poly -2,-1 3,-1 0,3 main; rect -5 6 11 2 dark"
    hand: |
      oval -2 -1 4 4 #8FE86A; oval -1 -4 7 5 main; line 6,-2 9,-2 #C9D3E0; line 7,-4 7,0 light; dots 10,-2 yellow
    foot: poly -2,-3 2,-3 2,-1 6,-1 6,1 -2,1 main
  pirate:
    weight: 1.2
    limb_color: dark
    head: |
      rect -6 -4 13 10 #E8AE80; poly -6,1 -2,3 7,2 8,7 3,11 -4,7 #B5501E; line 1,4 5,4 ink; dots 3,4 gold
      rect 3 -2 4 3 ink; line -6,-3 6,-2 ink; rect -2 -1 2 2 white; dots -1,-1 -1,0 ink; ring -9 0 4 4 gold
      poly -13,-9 -7,-8 -4,-13 5,-13 8,-8 14,-9 10,-4 -9,-4 #332D45; line -12,-8 -9,-4 10,-4 13,-8 gold
      rect -1 -11 3 3 white; dots -2,-7 2,-7 0,-8 -3,-6 3,-6 white
    torso: |
      poly -7,-7 7,-7 8,10 -10,11 main; rect 0 -7 6 13 white; repeat 4 0 3 line 0,-5 5,-5 red
      rect -8 5 16 2 #4A3428; rect 1 4 3 4 gold
    back: |
      oval -15 -13 6 10 #2FC25B; oval -15 -16 6 6 #F23C3C; poly -16,-14 -18,-12 -15,-12 gold; dots -14,-14 ink
      line -12,-4 -14,2 #3C8CF2; line -11,-4 -12,2 gold
    hand: "rect -2 -2 3 5 #6E3F20; line 1,0 4,0 6,-2 6,-4 4,-6 2,-5 #E6EAF0"
    foot: "rect -2 -4 4 4 #4A3428; rect -2 -1 7 3 #4A3428; rect -3 -5 6 2 #8A5429"
  ninja:
    weight: 1.3
    limb_color: "#3B3F5C"
    head: |
      oval -7 -7 15 15 #3B3F5C; rect -2 -2 10 4 #E8B88C; line 0,-1 2,0 ink; line 5,0 7,-1 ink; dots 1,0 6,0 white
      rect -7 -5 14 2 main; poly -7,-5 -13,-9 -19,-7 -13,-6 main; poly -7,-4 -12,-2 -17,1 -12,0 main
      line -4,2 -2,5 #5E648C
    torso: |
      poly -6,-7 6,-7 5,8 -5,8 #3B3F5C; line -3,-7 3,2 #6C739E; line 5,-7 1,-1 #6C739E
      rect -5 4 11 2 main; line 2,6 1,10 main; line 3,6 5,9 main
    back: "thick -8,-6 9,11 dark; thick -14,-12 -9,-7 #E6EAF0; line -11,-4 -6,-9 gold; dots -13,-11 -11,-9 ink"
    hand: "oval -2 -2 5 5 #3B3F5C; poly 4,-6 5,-3 8,-2 5,-1 4,2 3,-1 0,-2 3,-3 #E6EAF0; dots 4,-2 ink"
    foot: "rect -2 -1 6 3 #3B3F5C; repeat 2 0 2 line -2,-4 1,-4 light"
  cowboy:
    limb_color: "#4A6FB0"
    head: |
      rect -5 -4 12 11 #E0A070; rect -6 -4 3 6 #6E3F20; dots 1,-1 1,-2 5,-1 5,-2 ink
      poly -1,2 8,2 9,6 7,4 1,4 -1,6 #6E3F20; line 8,3 12,1 #F2D66C
      poly -6,-6 -5,-14 -2,-14 0,-12 2,-14 5,-14 6,-6 #B5773C; rect -6 -8 13 2 main
      poly -14,-9 -10,-6 10,-6 15,-9 13,-5 9,-4 -9,-4 -12,-5 #C98B4A
    torso: |
      rect -6 -7 13 15 light; rect -6 -7 5 12 #8A5429; rect 4 -7 3 12 #8A5429; poly -5,-7 6,-7 2,-1 main
      rect -6 5 13 2 #4A3428; rect 0 4 4 4 gold; dots 5,-2 4,-1 5,-1 6,-1 5,0 gold
    back: "ring -15 0 10 12 #E3C484; ring -14 2 8 11 #C9A35C"
    hand: "oval -2 -2 5 5 #E0A070"
    foot: "rect -2 -5 5 5 #8A5429; poly -2,-1 4,-1 7,1 -2,1 #8A5429; dots -3,0 -4,-1 -4,1 gold"
  wizard:
    weight: 0.6
    limb_color: dark
    arm_width: 4
    leg_width: 2
    head: |
      rect -5 -4 12 9 #F0BE98; rect -7 -4 4 10 #E4E4F0; poly -4,1 8,2 7,8 2,16 -3,8 #F7F7FF; line 1,7 2,12 #B8B8D0
      dots 1,-1 5,-1 ink; line 0,-2 6,-2 white; rect 6 0 3 2 #E89878; line 3,4 5,4 ink
      poly -6,-5 -3,-13 -9,-14 -3,-17 1,-15 7,-5 main; oval -11 -6 24 3 dark
      dots 0,-10 -1,-9 0,-9 1,-9 0,-8 -2,-14 yellow
    torso: poly -5,-7 5,-7 10,14 -11,14 main; line -10,14 10,14 gold; dots -6,9 -2,11 5,10 -4,3 2,7 yellow
    back: "line -13,-12 -13,16 #8A5429; line -12,-12 -12,16 #B5773C; oval -16 -18 7 7 accent; dots -14,-16 white"
    hand: "oval -2 -2 5 5 #F0BE98; dots 4,-4 6,-1 yellow"
    foot: poly -2,-1 3,-1 7,-3 5,1 -2,1 dark
