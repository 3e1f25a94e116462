scene: parts/ending.yaml
overrides:
  Garden: {modulate: "#8888B8"}
  Heading: {text: No cheese tonight}
  Story: {text: "Block when a big blow is coming, and strike when it is not."}
  Knight: {texture: art/knight_dazed.svg, x: 430}
  Music: {song: music/defeat.yaml}
children:
  - name: Wobble
    type: AnimationPlayer
    autoplay: sway
    animations:
      sway: {loop: true, tracks: {"Knight:rotation_degrees": [[0, -7], [1, 5, sine_in_out], [2, -7, sine_in_out]]}}
