name: Widgets
script: examples/interface/widgets.py
size: [440, 0]
children:
  - name: Hero
    type: VBoxContainer
    separation: 12
    cross_alignment: fill
    children:
      - {name: Heading, type: Label, text: New hero, font_size: 26}
      - name: Fields
        type: GridContainer
        columns: 2
        h_separation: 16
        v_separation: 10
        children:
          - &label {name: NameTitle, type: Label, text: Name, vertical_alignment: center}
          - {name: Name, type: LineEdit, unique_name_in_owner: true, placeholder_text: Type a name, max_length: 24,
             size_flags_horizontal: expand_fill, connect: {text_changed: "../../..:describe", text_submitted: "../../..:ask"}}
          - {<<: *label, name: WordTitle, text: Password}
          - {name: Word, type: LineEdit, text: swordfish, secret: true}
          - {<<: *label, name: CallingTitle, text: Calling}
          - {name: Calling, type: OptionButton, unique_name_in_owner: true,
             items: [Ranger, Tinker, Bard, {text: Dragon, disabled: true}, Cook], connect: {item_selected: "../../..:describe"}}
          - {<<: *label, name: LuckTitle, text: Luck}
          - {name: Luck, type: HSlider, unique_name_in_owner: true, value: 60, step: 5, tooltip_text: Luck finds better loot.,
             connect: {value_changed: "../../..:describe"}}
          - {<<: *label, name: LootTitle, text: Loot}
          - {name: Loot, type: ProgressBar, unique_name_in_owner: true, size: [0, 12], corner_radius: 6, size_flags_vertical: shrink_center}
      - name: Ticks
        type: HBoxContainer
        separation: 20
        children:
          - {name: Hints, type: CheckBox, text: Hints, button_pressed: true}
          - {name: Online, type: CheckBox, text: Online, disabled: true}
          - {name: Easy, type: CheckBox, text: Easy, button_group: level, button_pressed: true}
          - {name: Hard, type: CheckBox, text: Hard, button_group: level}
      - {name: Story, type: RichTextLabel, unique_name_in_owner: true, auto_translate: false, size_flags_vertical: expand_fill}
      - name: Buttons
        type: HBoxContainer
        separation: 12
        children:
          - {name: Begin, type: Button, text: Begin, size: [0, 42], size_flags_horizontal: expand_fill,
             theme_type_variation: Primary, connect: {pressed: "../../..:ask"}}
          - {name: Load, type: Button, text: Load, size: [0, 42], size_flags_horizontal: expand_fill, disabled: true}
  - name: Pack
    type: VBoxContainer
    separation: 14
    cross_alignment: fill
    children:
      - name: Things
        type: ItemList
        size_flags_vertical: expand_fill
        selected: 1
        items:
          - {text: Short sword, icon: examples/interface/sword.svg}
          - {text: Oak shield, icon: examples/interface/shield.svg}
          - {text: Red potion, icon: examples/interface/potion.svg}
          - {text: Cellar key, icon: examples/interface/key.svg}
          - {text: Cursed gem, icon: examples/interface/gem.svg, disabled: true}
          - Rope
          - Lantern
          - Chalk
          - Bread
          - Spare socks
          - A map of a place that was washed away long before anyone drew it
          - Whistle
      - name: Pictures
        type: HBoxContainer
        separation: 16
        alignment: center
        cross_alignment: center
        children:
          - name: Frame
            type: NinePatchRect
            texture: examples/interface/frame.svg
            size: [180, 84]
            patch_margin_left: 16
            patch_margin_top: 16
            patch_margin_right: 16
            patch_margin_bottom: 16
            children:
              - {name: Sword, type: TextureRect, texture: examples/interface/sword.svg, anchors_preset: center}
          - {name: Drink, type: TextureButton, texture_normal: examples/interface/potion.svg, tooltip_text: Drink it}
          - {name: Sell, type: TextureButton, texture_normal: examples/interface/gem.svg, disabled: true}
  - {name: Sure, type: ConfirmationDialog, unique_name_in_owner: true, title: Ready?, ok_button_text: Begin,
     dialog_text: The road is long and there is no turning back.}
