name: Catch
type: Node2D
connect:
  /root/Events:power_up_collected: ["Sparks:burst", "Points:show_at", "Pulse:play"]
  /root/Events:near_miss: Points:dismiss
  /root/Events:player_damaged: Points:dismiss
children:
  - {name: Sparks, scene: mog/effects/sparks.yaml, amount: 16, emission_size: [40, 30]}
  - name: Points
    scene: mog/effects/popup.yaml
    overrides:
      Text: {text: "+1", color: "#FFD700"}
  - {name: Pulse, script: mog/effects/jolt.py, flash_color: [1, 0.843, 0, 0.15], flash_time: 0.3}
