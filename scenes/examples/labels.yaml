# Labels with an outline, a glow and wrapping, and a RichTextLabel with tags.
name: Labels
type: VBoxContainer
anchors_preset: center
separation: 14
children:
  - {name: Outlined, type: Label, text: GAME OVER, font_size: 48, color: gold, outline_size: 5, outline_color: firebrick}
  - {name: Glowing, type: Label, text: Press Space, font_size: 32, glow_size: 12, glow_color: deepskyblue}
  - name: Wrapped
    type: Label
    size: [440, 48]
    autowrap: true
    font_size: 18
    color: "#C9C4E8"
    text: A label with autowrap breaks its lines at the width of its box, in any language.
  - name: Rich
    type: RichTextLabel
    font_size: 22
    text: "Bring me [b]three[/b] [color=aqua]gems[/color] [img=26]examples/interface/gem.svg[/img], [i]please[/i]."
