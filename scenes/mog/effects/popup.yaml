# All popups appear above the player's head, so each is wired to make way for the others.
name: Popup
script: mog/effects/popup.py
position: [270, 682]
children:
  - {name: Text, type: Label, text: POP, alpha: 0, font_size: 32, outline_size: 3, outline_color: "#1A0B2E",
     horizontal_alignment: center, vertical_alignment: center}
  - name: Animation
    type: AnimationPlayer
    animations:
      pop:
        tracks:
          Text:scale: [[0, [1.8, 1.8]], [0.6, [1, 1], elastic_out]]
          Text:y: [[0, 0], [0.7, -36, quad_out]]
          Text:alpha: [[0.35, 1], [0.7, 0, quad_in]]
