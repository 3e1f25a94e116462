name: Hit
type: Node2D
connect:
  /root/Events:attack_hit: Sparks:burst
  /root/Events:player_damaged: ["Word:show_at", "Jolt:play"]
  /root/Events:player_died: Death:play
  /root/Events:power_up_collected: Word:dismiss
children:
  - {name: Sparks, scene: mog/effects/sparks.yaml, amount: 14, emission_size: [60, 40], colors: ["#FF3B4E", "#FF9A7A"]}
  - name: Word
    scene: mog/effects/popup.yaml
    overrides:
      Text: {text: OUCH!, font_size: 36, color: "#FF5A66"}
  - {name: Jolt, script: mog/effects/jolt.py, flash_color: "#FF10204D", shake: 0.012}
  - {name: Death, script: mog/effects/jolt.py, flash_color: "#FF102099", flash_time: 0.3, additive: false,
     shake: 0.02, shake_time: 0.5}
