# One picture under three shaders. Edit them under --watch.
name: Shaders
type: Node2D
children:
  - &slime {name: Plain, type: Sprite2D, texture: examples/slime.svg, position: [95, 165], scale: [2, 2]}
  - {<<: *slime, name: Flash, x: 245, shader: examples/flash.glsl, shader_parameters: {amount: 0, tint: tomato}}
  - {<<: *slime, name: Outline, x: 395, shader: examples/outline.glsl, shader_parameters: {line_color: gold}}
  - <<: *slime
    name: Dissolve
    x: 545
    shader: examples/dissolve.glsl
    shader_parameters: {pattern: examples/clouds.svg, amount: 0}
  - &caption {name: PlainName, type: Label, text: no shader, position: [95, 245], horizontal_alignment: center}
  - {<<: *caption, name: FlashName, text: flash.glsl, x: 245}
  - {<<: *caption, name: OutlineName, text: outline.glsl, x: 395}
  - {<<: *caption, name: DissolveName, text: dissolve.glsl, x: 545}
  - name: Show
    type: AnimationPlayer
    autoplay: show
    animations:
      show:
        loop: true
        tracks:
          Flash:shader_parameters:amount: [[0, 0], [0.9, 0], [1, 1], [1.5, 0]]
          Dissolve:shader_parameters:amount: [[0, 0], [1.6, 1], [2, 1], [3, 0]]
