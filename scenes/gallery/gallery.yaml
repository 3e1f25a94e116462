name: Gallery
script: gallery/gallery.py
process_mode: always
children:
  - &heading {name: Title, type: Label, position: [16, 12], text: Examples, font_size: 26, color: "#FFD24A"}
  - name: List
    type: ItemList
    unique_name_in_owner: true
    position: [16, 56]
    size: [208, 648]
    focus_mode: none
    theme: gallery/theme.yaml
    connect: {item_selected: "..:choose"}
  - {<<: *heading, name: Name, unique_name_in_owner: true, position: [240, 12], color: white}
  - name: Backdrop
    type: ColorRect
    unique_name_in_owner: true
    position: [240, 56]
    size: [640, 360]
    children:
      - {name: Stage, type: SubViewportContainer, unique_name_in_owner: true, process_mode: pausable}
  - &text {name: About, type: Label, unique_name_in_owner: true, position: [240, 432], size: [640, 80], autowrap: true,
           font_size: 20}
  - &button {name: Restart, type: Button, text: Start again, position: [240, 524], size: [170, 44], focus_mode: none,
             connect: {pressed: "..:restart"}}
  - {<<: *button, name: Copy, text: Copy into my project, position: [426, 524], size: [240, 44],
     connect: {pressed: "..:copy"}}
  - {<<: *text, name: Command, position: [240, 584], font_size: 16, color: "#FFD24A"}
  - {<<: *text, name: Keys, position: [240, 684], font_size: 15, color: "#8E8AB0",
     text: "Page Up and Page Down choose an example, F2 shows its next file, and F3 copies it."}
  - name: Files
    type: OptionButton
    unique_name_in_owner: true
    position: [896, 12]
    size: [528, 34]
    focus_mode: none
    theme: gallery/theme.yaml
    connect: {item_selected: "..:show_file"}
  - {name: Paper, type: ColorRect, position: [896, 56], size: [528, 648], corner_radius: 6, color: "#0D0C14"}
  - name: Scroll
    type: ScrollContainer
    unique_name_in_owner: true
    position: [902, 62]
    size: [518, 636]
    show_scroll_bar: true
    children:
      - name: Source
        script: gallery/source_view.py
        unique_name_in_owner: true
        size: [490, 0]
        font_size: 12
        color: "#E4E1F5"
        colors: {comment: "#8E8AB0", key: "#7CC7FF", text: "#9BE08A", word: "#FF8AC2", number: "#FFD24A"}
