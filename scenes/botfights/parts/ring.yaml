name: Ring
script: botfights/show/ring.py
children:
  - name: Arena
    script: botfights/show/arena.py
    z_index: -10
    children:
      - {name: Parts, type: Node2D}
      - {name: Ambience, type: MusicPlayer}
  - name: Floor
    type: Node2D
    position: [160, 114]
    children:
      - {name: Judge, scene: botfights/parts/fighter, position: [-134, -22], z_index: -3, modulate: "#C8C0D8"}
      - name: Shadows
        type: Node2D
        z_index: -2
        children:
          - &shadow {name: Left, type: ColorRect, centered: true, size: [24, 4], corner_radius: 2, color: "#00000060"}
          - {<<: *shadow, name: Right}
      - {name: Left, scene: botfights/parts/fighter}
      - {name: Right, scene: botfights/parts/fighter}
      - {name: Props, type: Node2D}
  - name: Effects
    script: botfights/show/effects.py
    z_index: 5
    children:
      - &burst {name: sparks, type: Particles2D, amount: 16, lifetime: 0.4, speed: [60, 170], damping: 5, size: [2, 4],
                end_scale: 0.3, colors: ["#FFF0A0", "#FFD23E", white]}
      - {<<: *burst, name: dust, speed: [15, 60], spread_degrees: 100, size: [4, 7], colors: ["#D9CDB8C0"]}
      - {<<: *burst, name: smoke, lifetime: 0.9, speed: [15, 70], gravity: [0, -60], size: [6, 11], end_scale: 1.3,
         colors: ["#55505FD0", "#8A8496D0"]}
      - {<<: *burst, name: exhaust, speed: [5, 30], size: [4, 7], colors: ["#FFB52E", "#FF6A1F", "#8A8496"]}
      - {<<: *burst, name: fire, amount: 26, lifetime: 0.6, gravity: [0, -160], size: [5, 10],
         colors: ["#FFF0A0", "#FFB52E", "#FF4A1F"]}
      - {<<: *burst, name: splash, amount: 24, lifetime: 0.7, damping: 1, spread_degrees: 70, gravity: [0, 380],
         colors: ["#6CC8FF", "#D0F0FF"]}
      - {<<: *burst, name: stars, amount: 9, lifetime: 0.8, speed: [50, 100], size: [4, 6], colors: [yellow, white]}
      - {<<: *burst, name: confetti, amount: 40, lifetime: 1.3, damping: 3, gravity: [0, 70], size: [2, 3], end_scale: 1,
         colors: ["#FF5C6C", "#FFD23E", "#5BE37A", "#6CC8FF"]}
      - {<<: *burst, name: debris, lifetime: 0.8, damping: 0, speed: [60, 140], spread_degrees: 80, gravity: [0, 420],
         size: [3, 6], end_scale: 1, colors: ["#8A6A4A", "#55505F"]}
      - {<<: *burst, name: glow, lifetime: 0.6, speed: [10, 70], size: [4, 9], softness: 0.6, blend_mode: add,
         colors: ["#6CF5FF", "#B06CFF"]}
      - {name: Sound, type: SoundPlayer}
      - name: Screen
        type: CanvasLayer
        children:
          - {name: Effect, type: ScreenEffect, visible: false}
          - {name: Words, scene: botfights/parts/text, font_size: 28, outline_size: 4, color: "#FFF0A0", alpha: 0}
  - {name: Camera, type: Camera2D}
