# A script that draws, in `_draw`.
name: Drawing
type: Node2D
children:
  - {name: Speed, script: examples/dial.py, position: [170, 180], title: km/h, top: 200, color: "#3CE0B0"}
  - {name: Heat, script: examples/dial.py, position: [470, 180], title: °C, top: 100, color: "#FF7A59", value: 85}
  - name: Drive
    type: AnimationPlayer
    autoplay: drive
    animations:
      drive:
        loop: true
        tracks:
          Speed:value: [[0, 20], [2, 170, cubic_in_out], [4, 20, cubic_in_out]]
