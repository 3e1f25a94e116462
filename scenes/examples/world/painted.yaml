# Textured and shaded shapes, a Bézier path, particles that change as they age, and clipping to a parent.
name: Gallery
type: Node2D
children:
  - name: Tower
    type: Polygon2D
    position: [30, 30]
    polygon: [[0, 0], [24, 0], [24, 20], [48, 20], [48, 0], [72, 0], [72, 20], [96, 20], [96, 0], [120, 0], [120, 130], [0, 130]]
    texture: examples/world/bricks.svg
  - {name: Prism, type: Polygon2D, position: [250, 100], polygon: [[0, -70], [70, 60], [-70, 60]], vertex_colors: [red, lime, blue]}
  - name: Leaf
    type: Line2D
    points: [[350, 130], [610, 130]]
    width: 46
    width_curve: [0, 0.7, 1, 0.9, 0.5, 0]
    gradient: ["#FFE066", "#FF5A50", "#9A5CFF"]
  - {name: Rope, type: Line2D, points: [[350, 40], [420, 66], [480, 72], [540, 66], [610, 40]], width: 12, texture: examples/world/rope.svg}
  - name: Porthole
    type: ColorRect
    position: [90, 265]
    size: [130, 130]
    centered: true
    corner_radius: 65
    color: "#6FB7F0"
    clip_children: and_draw
    children:
      - {name: Grass, type: ColorRect, position: [-80, 30], size: [160, 50], color: "#6BAF5B"}
      - {name: Tree, type: Sprite2D, texture: examples/tree.svg, position: [40, -15]}
      - {name: Slime, type: Sprite2D, texture: examples/slime.svg, position: [-45, 20]}
  - name: Halo
    type: Particles2D
    position: [250, 265]
    emitting: true
    preprocess: true
    amount: 5
    emission_shape: ring
    emission_size: [110, 110]
    speed: [0, 6]
    size: [14, 22]
    texture: examples/world/twinkle.svg
    hframes: 4
    fade_out: 0.2
    color_ramp: [white, "#FFE066", "#FF5A50"]
  - name: Track
    type: Path2D
    position: [480, 265]
    closed: true
    points: [[0, 50], [0, -25]]
    handles: [[[120, -70], [-120, -70]], [[-40, -65], [40, -65]]]
    children:
      - name: Rider
        type: PathFollow2D
        children:
          - {name: Trail, type: Particles2D, emitting: true, amount: 1, interval: 0.01, lifetime: 1.8, speed: [0, 0], size: [12, 12], scale_curve: [1, 0.5, 0.3], color_ramp: [white, "#FF5A90", "#9A5CFF"], fade_out: 0.2}
          - name: Mover
            type: AnimationPlayer
            autoplay: lap
            animations: {lap: {loop: true, tracks: {".:progress_ratio": [[0, 0], [2, 1]]}}}
