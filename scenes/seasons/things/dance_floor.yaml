name: DanceFloor
scene: seasons/things/zone
script: seasons/things/dance_floor.py
groups: [dance_floors]
size: [1, 8]
gag_lines: [[4.8, "AND NOW: A SOLEMN ANTHEM IN YOUR HONOUR"], [6.4, "ON THE KAZOO!"]]
children:
  - {name: Mark, type: ColorRect, centered: true, y: 3, size: [96, 8], corner_radius: 4, color: "#FF3FA4", glow_size: 8,
     glow_color: "#FF9BD0"}
  - name: Partner
    type: AnimatedSprite2D
    position: [110, -47]
    texture: seasons/backstage/partner.svg
    hframes: 5
    animations:
      idle: {frames: 0}
      left: {frames: 1}
      right: {frames: 2}
      jump: {frames: 3}
      sneak: {frames: 4}
      cheer: {frames: [3, 0], fps: 4}
  - {name: Chest, scene: seasons/things/chest, column: -3, visible: false}
  - {name: Gag, type: MusicPlayer, song: seasons/music/gag.yaml}
