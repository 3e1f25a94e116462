# The world is in the left viewport, and the right one looks at it too. The players have WASD and the arrows.
name: Screens
type: HBoxContainer
anchors_preset: full_rect
separation: 4
children:
  - name: Left
    type: SubViewportContainer
    size_flags_horizontal: expand_fill
    size_flags_vertical: fill
    children:
      - name: View
        type: SubViewport
        children:
          - {name: Walls, scene: examples/world/halls.yaml}
          - name: One
            scene: examples/world/hero.yaml
            position: [160, 335]
            actions: [first_left, first_right, first_up, first_down]
            children:
              - &camera {name: Camera, type: Camera2D, limit_left: 0, limit_top: 0, limit_right: 960, limit_bottom: 448}
          - name: Two
            scene: examples/world/hero.yaml
            position: [400, 240]
            modulate: "#FF9090"
            actions: [second_left, second_right, second_up, second_down]
            children:
              - {name: Follow, type: RemoteTransform2D, remote_path: ../../../../Right/View/Camera}
          - name: Hud
            type: CanvasLayer
            children:
              - &keys {name: Keys, type: Label, text: WASD, anchors_preset: center_top, anchor_margin: [0, 8], outline_size: 4}
  - name: Right
    type: SubViewportContainer
    size_flags_horizontal: expand_fill
    size_flags_vertical: fill
    children:
      - name: View
        type: SubViewport
        world_2d: ../../Left/View
        children:
          - *camera
          - {name: Hud, type: CanvasLayer, children: [{<<: *keys, text: Arrows}]}
