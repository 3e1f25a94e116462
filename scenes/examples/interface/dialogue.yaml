# A typewriter, choices and a name. The gem in the tree is an Area2D that can be clicked, unless the box is over it.
name: Dialogue
script: examples/interface/dialogue.py
children:
  - {name: Sky, type: ColorRect, anchors_preset: full_rect, color: "#1B1F4B", gradient_color: "#B0607A"}
  - {name: Ground, type: ColorRect, anchors_preset: bottom_wide, size: [0, 230], color: "#23402F", gradient_color: "#101E18"}
  - {name: Tree, type: Sprite2D, texture: examples/tree.svg, position: [700, 200], scale: [2.2, 2.2]}
  - name: Gem
    type: Area2D
    position: [730, 150]
    connect: {input_event: "..:on_gem_input", mouse_entered: "..:light_gem(1.3)", mouse_exited: "..:light_gem(1)"}
    children:
      - {name: Look, type: Sprite2D, texture: examples/interface/gem.svg}
      - {name: Shape, type: CollisionShape2D, shape: {circle: 24}}
  - name: Box
    type: PanelContainer
    anchors_preset: bottom_wide
    anchor_margin: [40, 24]
    size: [0, 170]
    focus_mode: all
    theme: examples/interface/dialogue_theme.yaml
    connect: {gui_input: "..:on_box_input"}
    children:
      - name: Row
        type: HBoxContainer
        separation: 20
        cross_alignment: fill
        children:
          - {name: Portrait, type: TextureRect, texture: examples/interface/owl.svg, size: [120, 120]}
          - name: Words
            type: VBoxContainer
            size_flags_horizontal: expand_fill
            cross_alignment: fill
            separation: 6
            children:
              - {name: Speaker, type: Label, text: The Keeper, color: "#E8B84A"}
              - {name: Line, type: RichTextLabel, unique_name_in_owner: true, auto_translate: false, size_flags_vertical: expand_fill}
              - {name: Name, type: LineEdit, unique_name_in_owner: true, visible: false, placeholder_text: Type a name,
                 max_length: 16, size: [280, 0], size_flags_horizontal: shrink_begin}
              - {name: Choices, type: HBoxContainer, unique_name_in_owner: true, separation: 14}
              - {name: Prompt, type: Label, unique_name_in_owner: true, font_size: 14, alpha: 0.6, horizontal_alignment: right}
  - {name: Options, type: OptionsScreen}
