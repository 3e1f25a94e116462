name: Mute
script: mog/mute.py
layer: 20
process_mode: always
children:
  - name: Button
    type: Button
    position: [500, 920]
    centered: true
    size: [52, 52]
    corner_radius: 26
    fill_color: "#33207AD0"
    focus_mode: none
    connect: {pressed: "..:toggle"}
    children:
      - {name: Icon, type: Sprite2D, texture: mog/art/speaker.svg, hframes: 2}
