name: Opening
type: Node2D
connect:
  /root/Events:game_started: Flash:play
  /root/Events:entrance: ["Dust:burst", "Landing:play"]
children:
  - {name: Flash, script: mog/effects/jolt.py, flash_color: "#FFFFFFE0", flash_time: 0.3, additive: false}
  - {name: Landing, script: mog/effects/jolt.py, shake: 0.012}
  - {name: Dust, scene: mog/effects/sparks.yaml, amount: 20, spread_degrees: 95, emission_size: [130, 0],
     colors: ["#FFD700", "#00BFFF", "#B266FF"]}
