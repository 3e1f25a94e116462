name: Streak
type: Node2D
connect:
  /root/Events:streak: ["Sparks:burst()", "Jolt:play"]
children:
  - {name: Sparks, scene: mog/effects/sparks.yaml, position: [270, 410], amount: 40, emission_size: [380, 30],
     lifetime: 1.1, colors: ["#FFD700", "#00BFFF", "#FF1493", "#B266FF"]}
  - {name: Jolt, script: mog/effects/jolt.py, flash_color: "#FFFFFF50", flash_time: 0.2, shake: 0.02, shake_time: 0.3}
