# The same widgets twice: as they come, and in a theme.
name: Gallery
type: MarginContainer
anchors_preset: full_rect
margin: 16
children:
  - name: Sides
    type: HBoxContainer
    separation: 20
    cross_alignment: fill
    children:
      - name: Plain
        scene: examples/interface/widgets
        size_flags_horizontal: expand_fill
        overrides:
          Hero/Fields/Name: {autofocus: true}
      - {name: Themed, scene: examples/interface/widgets, size_flags_horizontal: expand_fill, theme: examples/interface/parchment.yaml}
  - {name: Options, type: OptionsScreen}
