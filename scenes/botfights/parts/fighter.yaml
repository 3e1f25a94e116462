name: Fighter
script: botfights/show/fighter.py
marks:
  bruise: "rect -1 -1 4 3 #6B3FA0; dots 0,0 #3D2066"
  holes: "dots -2,-2 -2,-1 -1,-2 -1,-1 2,0 3,0 2,1 3,1 -1,3 0,3 ink"
  soot: "oval -3 -2 7 5 #1A1023B0; dots 3,-3 -4,2 ink"
  splat: "oval -2 -1 5 4 #E8483A; dots -3,-2 3,-2 0,3 0,4 #E8483A; dots -1,0 #FFB0A0"
  plaster: "line -2,-2 2,2 #FFE0B8; line -2,2 2,-2 #FFE0B8; dots 0,0 #D99A6C"
children:
  - {name: Body, type: Sprite2D, hframes: 15, texture_filter: nearest}
  - {name: Marks, type: Node2D}
