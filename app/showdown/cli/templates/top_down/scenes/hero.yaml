name: Hero
script: hero.py
groups: [hero]
motion_mode: floating
speed: 155
pull: 80                  # Embers fly in from this far.
hearts: 5
embers_needed: 5
level_cost_growth: 1.35
connect:
  wounded: ["Recovery:start", "Animation:play(blink)", "Ouch:play", "Camera:shake(0.012)"]
children:
  - {name: Shape, type: CollisionShape2D, shape: {circle: 12}}
  - name: Body
    type: AnimatedSprite2D
    texture: art/hero.svg
    hframes: 4
    offset: [0, -16]
    autoplay: stand
    animations:
      stand: {frames: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3], fps: 6}
      walk: {frames: [1, 0, 2, 0], fps: 12}
    children:
      - {name: Fire, scene: props/fire.yaml, position: [0, -35]}
  - {name: Light, type: PointLight2D, radius: 330, color: "#FFD9A0", energy: 0.8, shadow_enabled: true}
  - name: Camera
    type: Camera2D
    position_smoothing_enabled: true
    limit_left: 24
    limit_top: 0
    limit_right: 1656
    limit_bottom: 1080
  - {name: Recovery, type: Timer, wait_time: 0.8, one_shot: true}    # Nothing hurts while this runs.
  - {name: Ouch, type: SoundPlayer, sound: sound/ouch.yaml}
  - name: Animation
    type: AnimationPlayer
    animations:
      blink:
        tracks:
          Body:modulate: [[0, "#FF4060"], [0.4, white], [0.5, "#FF8090"], [0.8, white]]
