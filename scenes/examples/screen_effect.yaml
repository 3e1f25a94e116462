# A ScreenEffect turns the bottom of the screen into a lake that reflects the rest.
name: Lake
type: Node2D
children:
  - {name: Sky, type: ColorRect, size: [640, 360], color: "#3B3580", gradient_color: "#FFB37A"}
  - {name: Moon, type: ColorRect, position: [470, 90], size: [56, 56], corner_radius: 28, color: ivory, glow_size: 24}
  - {name: Tree, type: Sprite2D, texture: examples/tree.svg, position: [170, 153]}
  - {name: Slime, script: examples/walker.py, texture: examples/slime.svg, position: [300, 194]}
  - {name: Water, type: ScreenEffect, shader: examples/lake.glsl, shader_parameters: {shore: 220}}
