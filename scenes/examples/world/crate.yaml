script: examples/world/crate.py
can_sleep: true
connect: {sleeping_state_changed: ".:show_sleep"}
children:
  - {name: Shape, type: CollisionShape2D, shape: {rectangle: [26, 26]}}
  - {name: Look, type: ColorRect, size: [26, 26], centered: true, color: "#E0A14B", corner_radius: 3, border_width: 3, border_color: "#8A5A22"}
