# An AnimationPlayer bounces the slime, and carries a gem along a Path2D. Click to tween the tree there.
name: Motion
script: examples/planter.py
children:
  - {name: Ground, type: ColorRect, position: [0, 300], size: [640, 60], color: "#2E5E4E", mouse_filter: ignore}
  - {name: Tree, type: Sprite2D, texture: examples/tree.svg, position: [560, 236]}
  - {name: Slime, type: Sprite2D, texture: examples/slime.svg, position: [100, 302], offset: [0, -27]}
  - name: Track
    type: Path2D
    points: [[210, 220], [280, 80], [360, 190], [450, 90], [440, 250]]
    smooth: true
    closed: true
    children:
      - name: Cart
        type: PathFollow2D
        children: [{name: Gem, type: Sprite2D, texture: examples/interface/gem.svg}]
  - name: Animation
    type: AnimationPlayer
    autoplay: show
    animations:
      show:
        loop: true
        tracks:
          Slime:y: [[0.2, 302], [1, 120, quad_out], [1.8, 302, quad_in]]
          Slime:scale: [[0, [1.4, 0.6]], [0.3, [0.8, 1.25]], [1, [1, 1]], [1.8, [0.85, 1.2]], [2, [1.4, 0.6]]]
          Track/Cart:progress_ratio: [[0, 0], [2, 1]]
