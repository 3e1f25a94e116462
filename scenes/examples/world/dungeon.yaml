# Lights with shadows, a minimap that ignores them, and a HUD that they do not reach. The arrows walk.
name: Dungeon
type: Node2D
children:
  - {name: Walls, scene: examples/world/halls.yaml}
  - {name: Dark, type: CanvasModulate, color: "#22203C"}
  - {name: Torch1, scene: examples/world/torch.yaml, position: [70, 70]}
  - {name: Torch2, scene: examples/world/torch.yaml, position: [624, 144]}
  - {name: Torch3, scene: examples/world/torch.yaml, position: [400, 240]}
  - {name: Torch4, scene: examples/world/torch.yaml, position: [880, 176]}
  - {name: Torch5, scene: examples/world/torch.yaml, position: [670, 365], color: "#70B0FF"}
  - name: Altar
    type: Polygon2D
    position: [150, 120]
    polygon: &altar [[0, -16], [16, 0], [0, 16], [-16, 0]]
    color: "#C9C4E8"
    children: [{name: Shadow, type: LightOccluder2D, polygon: *altar}]
  - name: Hero
    scene: examples/world/hero.yaml
    position: [160, 335]
    children:
      - {name: Lamp, type: PointLight2D, radius: 190, color: "#FFF0D0", energy: 1.2, shadow_enabled: true}
      - {name: Camera, type: Camera2D, limit_left: 0, limit_top: 0, limit_right: 960, limit_bottom: 448}
      - {name: Pin, type: RemoteTransform2D, remote_path: ../../Hud/Minimap/View/Dot}
  - name: Hud
    type: CanvasLayer
    children:
      - {name: Caption, type: Label, text: "Find the blue flame", position: [12, 8], font_size: 16, color: "#FFFFFF"}
      - {name: Border, type: ColorRect, position: [486, 6], size: [148, 71], color: "#C9C4E8", corner_radius: 3}
      - name: Minimap
        type: SubViewportContainer
        position: [488, 8]
        size: [144, 67]
        children:
          - name: View
            type: SubViewport
            world_2d: /root
            lighting: false
            children:
              - {name: Camera, type: Camera2D, position: [480, 224], zoom: [0.15, 0.15]}
              - {name: Dot, type: ColorRect, size: [44, 44], centered: true, corner_radius: 22, color: "#7CFF6B"}
