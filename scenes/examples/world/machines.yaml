# A motor, a sprung piston in a groove, an updraught, a chain, and a shape cast.
name: Workshop
script: examples/world/dropper.py
children:
  - {name: Sky, type: ColorRect, size: [640, 360], color: "#6FB7F0", gradient_color: "#FFE9C8"}
  - name: Bowl
    type: StaticBody2D
    position: [0, 0]
    children:
      - {name: Shape, type: CollisionShape2D, shape: {chain: &bowl [[4, 120], [20, 300], [90, 335], [550, 335], [620, 300], [636, 120]]}}
      - {name: Look, type: Line2D, points: *bowl, width: 4, default_color: "#4A3B45"}
  - name: Paddle
    type: RigidBody2D
    position: [140, 250]
    children:
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [120, 10]}}
      - {name: Look, type: ColorRect, size: [120, 10], centered: true, color: "#E8524A", corner_radius: 5}
  - {name: Motor, type: PinJoint2D, position: [140, 250], node_b: ../Paddle, motor_enabled: true, motor_target_velocity: 1.5}
  - {name: Foot, type: Marker2D, position: [320, 335]}
  - {name: Coil, script: examples/world/rope.py, through: [Piston, Foot], width: 12, texture: examples/world/rope.svg}
  - name: Piston
    type: RigidBody2D
    position: [320, 230]
    lock_rotation: true
    children:
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [80, 10]}}
      - {name: Look, type: ColorRect, size: [80, 10], centered: true, color: "#35589E", corner_radius: 3}
  - {name: Slot, type: GrooveJoint2D, position: [320, 180], length: 140, initial_offset: 50, node_b: ../Piston}
  - {name: Spring, type: DampedSpringJoint2D, position: [320, 230], length: 105, stiffness: 70, damping: 3, node_a: ../Piston}
  - name: Updraught
    type: Area2D
    position: [490, 250]
    gravity_space_override: replace
    gravity: 400
    gravity_direction: [0, -1]
    linear_damp_space_override: replace
    linear_damp: 2
    children:
      - {name: Shape, type: CollisionShape2D, shape: {rectangle: [90, 170]}}
      - {name: Air, type: Particles2D, y: 80, emitting: true, preprocess: true, amount: 2, emission_size: [90, 0], spread_degrees: 0, speed: [150, 190], size: [3, 5]}
  - {name: Crate, scene: examples/world/crate.yaml, position: [320, 100]}
  - {name: Floater, scene: examples/world/crate.yaml, position: [490, 300], angular_velocity: 2}
  - {name: Sleeper, scene: examples/world/crate.yaml, position: [400, 321]}
  - {name: Landing, script: examples/world/landing.py, position: [240, 40], shape: {rectangle: [26, 26]}, target_position: [0, 320]}
  - {name: Caption, type: Label, text: "Click to drop a crate where the outline is", position: [12, 8], font_size: 16, color: "#1B1834"}
