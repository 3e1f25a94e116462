name: Pause
script: mog/pause.py
layer: 10
process_mode: always
children:
  - {name: Dimmer, type: ColorRect, size: [540, 960], color: "#0D0221D0"}
  - &text {name: Title, type: Label, position: [270, 350], text: PAUSED, font_size: 68, glow_size: 16,
           glow_color: "#8A2BE2", horizontal_alignment: center, vertical_alignment: center}
  - {name: Resume, scene: mog/button.yaml, position: [270, 470], text: RESUME, connect: {pressed: "..:resume"}}
  - name: Motion
    scene: mog/button.yaml
    position: [270, 560]
    size: [300, 52]
    font_size: 19
    color: white
    fill_color: "#4B3399"
    gradient_color: "#33207A"
    connect: {pressed: "..:toggle_reduced_motion"}
  - <<: *text
    name: Help
    position: [270, 680]
    font_size: 18
    glow_size: 0
    color: "#B9B2FF"
    text: |-
      Move: arrows, A and D, or hold either side
      Catch shakes and dumbbells
      Dodge wigs and hats
