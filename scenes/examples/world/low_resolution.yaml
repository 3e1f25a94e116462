# A world of 160 × 90 large pixels under a sharp HUD. Space makes the slime hop, and then settle into its idle.
name: Retro
type: Node2D
children:
  - name: Screen
    type: SubViewportContainer
    anchors_preset: full_rect
    stretch_shrink: 4
    children:
      - name: View
        type: SubViewport
        children:
          - {name: Sky, type: ColorRect, size: [160, 90], color: "#6FB7F0", gradient_color: "#FFE9C8"}
          - {name: Far, script: examples/world/hills.py, y: 50, color: "#8FA8D8", noise: {seed: 1, frequency: 0.02}}
          - {name: Near, script: examples/world/hills.py, y: 70, color: "#6BAF5B", noise: {seed: 2, frequency: 0.006}}
          - {name: Tree, type: Sprite2D, texture: examples/tree.svg, position: [125, 58], scale: [0.3, 0.3]}
          - name: Slime
            type: Sprite2D
            texture: examples/slime.svg
            position: [60, 76]
            scale: [0.3, 0.3]
            children:
              - name: Moves
                script: examples/world/hopper.py
                autoplay: idle
                playback_default_blend_time: 0.1
                animations:
                  idle: {loop: true, tracks: {".:scale": [[0, [0.33, 0.27]], [0.5, [0.3, 0.3]], [1, [0.33, 0.27]]]}}
                  hop:
                    tracks:
                      ".:y": [[0, 76], [0.3, 45, quad_out], [0.6, 76, quad_in]]
                      ".:scale": [[0, [0.24, 0.38]]]
  - {name: Caption, type: Label, text: "Space hops. This text stays sharp.", position: [12, 8], font_size: 16, color: "#1B1834"}
