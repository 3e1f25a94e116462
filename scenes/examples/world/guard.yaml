script: examples/world/guard.py
motion_mode: floating
collision_layer: 4
children:
  - {name: Shape, type: CollisionShape2D, shape: {circle: 10}}
  - {name: Agent, type: NavigationAgent2D, radius: 13, target_desired_distance: 26}
  - {name: Route, type: Line2D, top_level: true, width: 4, gradient: ["#FFE066", "#FFE06633"]}
  - {name: Lantern, type: PointLight2D, radius: 200, texture: examples/world/cone.svg, color: "#FFE9A0", shadow_enabled: true}
  - {name: Look, type: Polygon2D, polygon: [[15, 0], [-10, 11], [-5, 0], [-10, -11]], color: "#FF5A50", z_index: 1024}
