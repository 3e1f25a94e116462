name: NearMiss
type: Node2D
connect:
  /root/Events:near_miss: ["Sparks:burst", "Word:show_at", "Pulse:play"]
  /root/Events:power_up_collected: Word:dismiss
  /root/Events:player_damaged: Word:dismiss
children:
  - {name: Sparks, scene: mog/effects/sparks.yaml, amount: 10, speed: [120, 300], colors: ["#00BFFF", "#BFF0FF"]}
  - name: Word
    scene: mog/effects/popup.yaml
    overrides:
      Text: {text: CLOSE!, font_size: 28, color: "#5FD8FF"}
  - {name: Pulse, script: mog/effects/jolt.py, flash_color: "#00BFFF1F"}
