name: Backdrop
type: Node2D
children:
  - {name: Hall, type: Sprite2D, texture: mog/art/arena.svg, position: [270, 480]}
  - {name: FarCrowd, type: Sprite2D, texture: mog/art/crowd_far.svg, position: [270, 552]}
  - {name: NearCrowd, type: Sprite2D, texture: mog/art/crowd_near.svg, position: [270, 574]}
  - {name: Barrier, type: Sprite2D, texture: mog/art/barrier.svg, position: [270, 610]}
