scene: parts/fighter.yaml
script: foe.py
groups: [takes_attacks]
overrides:
  Facing: {scale: [-1, 1]}
  Facing/Body/Picture: {flip_h: true}
children:
  - {name: Title, type: Label, position: [0, -140], theme_type_variation: OnNight, font_size: 20, horizontal_alignment: center}
  - name: Count
    script: caption.py
    process_mode: always
    position: [-100, -155]
    size: [200, 0]
    font_size: 13
    color: "#C9B8E8"
    horizontal_alignment: center
    phrases: ["Foe {number} of {total}"]
  - name: Plan
    type: Node2D
    position: [-268, -104]
    connect: {"../Faint:finished": ".:hide"}
    children:
      - name: Bubble
        type: PanelContainer
        size: [156, 0]
        mouse_filter: ignore
        children:
          - name: Rows
            type: VBoxContainer
            cross_alignment: center
            children:
              - {name: Heading, type: Label, text: Next move, font_size: 14, color: "#7C6A80"}
              - {name: Effects, scene: parts/effects.yaml, font_size: 17}
      - {name: Tail, type: Polygon2D, color: "#FFF4E0", polygon: [[151, 20], [172, 38], [151, 38]]}
