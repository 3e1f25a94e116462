# Everything here only listens to /root/Events. Take any of it out and the game plays the same.
name: Effects
type: Node2D
groups: [effects]
children:
  - {name: Camera, type: Camera2D, position: [270, 480]}
  - {name: Ambience, scene: mog/effects/ambience.yaml}
  - {name: Help, scene: mog/effects/help.yaml}
  - {name: Combo, scene: mog/effects/combo.yaml}
  - {name: Movement, scene: mog/effects/movement.yaml}
  - {name: Opening, scene: mog/effects/opening.yaml, z_index: 1}
  - {name: Catch, scene: mog/effects/catch.yaml, z_index: 1}
  - {name: NearMiss, scene: mog/effects/near_miss.yaml, z_index: 1}
  - {name: Hit, scene: mog/effects/hit.yaml, z_index: 1}
  - {name: FrameMog, scene: mog/effects/frame_mog.yaml}
  - {name: Streak, scene: mog/effects/streak.yaml, z_index: 1}
  - {name: Banners, scene: mog/effects/banners.yaml, z_index: 2}
