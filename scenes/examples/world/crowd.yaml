# One flow field leads 2,000 slimes to a click. The line is the A* path from the top right room.
name: Castle
type: Node2D
children:
  - {name: Walls, scene: examples/world/halls.yaml}
  - {name: Camera, type: Camera2D, position: [480, 224], zoom: [0.66, 0.66]}
  - {name: Crowd, script: examples/world/crowd.py, count: 2000, texture: examples/slime.svg, size: [11, 9]}
  - {name: Route, type: Line2D, width: 4, default_color: "#FFE066"}
