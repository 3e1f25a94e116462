name: Show
script: botfights/show/show.py
process_mode: always
transitions: [wipe, circle, pixel_dissolve, glitch_cut]
children:
  - name: Top
    type: CanvasLayer
    layer: 20
    children: [{name: Cover, type: ScreenEffect, shader: botfights/shaders/fade.glsl, visible: false}]
