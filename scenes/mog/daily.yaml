# The duel, with the same power-ups and patterns for everyone on one day.
name: Arena
scene: mog/duel.yaml
mode: daily
overrides:
  Player: {z_index: 1}
children:
  - name: Ghost
    script: mog/fight/ghost.py
    position: [270, 787]
    alpha: 0.6
    connect: {"/root/Events:score_changed": ".:on_score_changed"}
    children:
      - {name: Figure, scene: mog/figures/clavicular.yaml, position: [0, 0], modulate: "#70D8FF"}
      - {name: Score, type: Label, position: [0, -84], font_size: 16, outline_size: 2, outline_color: "#1A0B2E",
         horizontal_alignment: center, vertical_alignment: center}
