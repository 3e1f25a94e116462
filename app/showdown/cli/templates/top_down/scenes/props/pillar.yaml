name: Pillar
type: Sprite2D
texture: art/pillar.svg
offset: [0, -28]
children:
  - name: Shadow
    type: LightOccluder2D
    polygon: [[-17, -6], [-7, -16], [7, -16], [17, -6], [17, 8], [7, 18], [-7, 18], [-17, 8]]
