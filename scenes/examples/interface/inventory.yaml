# Drag with the mouse, or pick up and put down with Enter or A. Each hand takes one kind of thing.
name: Inventory
type: CenterContainer
anchors_preset: full_rect
children:
  - name: Window
    type: PanelContainer
    children:
      - name: Sides
        type: HBoxContainer
        separation: 36
        children:
          - name: Hands
            type: VBoxContainer
            separation: 10
            children:
              - {name: Title, type: Label, text: Hands, font_size: 24}
              - {name: Right, scene: examples/interface/slot, takes: sword}
              - {name: Left, scene: examples/interface/slot, takes: shield}
          - name: Pack
            type: VBoxContainer
            separation: 10
            children:
              - {name: Title, type: Label, text: Pack, font_size: 24}
              - name: Slots
                type: GridContainer
                columns: 4
                h_separation: 10
                v_separation: 10
                children:
                  - {name: Slot1, scene: examples/interface/slot, thing: sword, autofocus: true}
                  - {name: Slot2, scene: examples/interface/slot, thing: potion}
                  - {name: Slot3, scene: examples/interface/slot, thing: gem}
                  - {name: Slot4, scene: examples/interface/slot}
                  - {name: Slot5, scene: examples/interface/slot}
                  - {name: Slot6, scene: examples/interface/slot, thing: shield}
                  - {name: Slot7, scene: examples/interface/slot, thing: key}
                  - {name: Slot8, scene: examples/interface/slot}
                  - {name: Slot9, scene: examples/interface/slot}
                  - {name: Slot10, scene: examples/interface/slot, thing: potion}
                  - {name: Slot11, scene: examples/interface/slot}
                  - {name: Slot12, scene: examples/interface/slot}
  - {name: Options, type: OptionsScreen}
