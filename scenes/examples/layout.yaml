# Anchors hold three labels to the screen, and containers place everything else.
name: Layout
type: Control
anchors_preset: full_rect
children:
  - {name: Left, type: Label, text: top_left, anchors_preset: top_left, anchor_margin: [12, 8], color: gold}
  - {name: Right, type: Label, text: top_right, anchors_preset: top_right, anchor_margin: [12, 8], color: gold}
  - {name: Foot, type: Label, text: center_bottom, anchors_preset: center_bottom, anchor_margin: [0, 8], color: gold}
  - name: Panel
    type: PanelContainer
    anchors_preset: center
    size: [460, 0]
    children:
      - name: Rows
        type: VBoxContainer
        cross_alignment: fill
        separation: 10
        children:
          - {name: RowTitle, type: Label, text: An HBoxContainer}
          - name: Row
            type: HBoxContainer
            separation: 10
            children:
              - {name: Fixed, type: Button, text: Its own size, size: [130, 36], autofocus: true}
              - {name: Wide, type: Button, text: expand_fill, size: [130, 36], size_flags_horizontal: expand_fill}
          - {name: GridTitle, type: Label, text: A GridContainer of three columns}
          - name: Grid
            type: GridContainer
            columns: 3
            children:
              - &cell {name: A, type: ColorRect, size: [0, 40], corner_radius: 6, color: "#3D5A80",
                       size_flags_horizontal: expand_fill}
              - {<<: *cell, name: B}
              - {<<: *cell, name: C}
              - {<<: *cell, name: D}
              - {<<: *cell, name: E}
