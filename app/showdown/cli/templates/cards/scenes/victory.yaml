scene: parts/ending.yaml
overrides:
  Heading: {text: The cheese is yours!}
  Story: {text: "The cat has fled, and no mouse goes to bed hungry tonight."}
  Knight: {texture: art/knight_glad.svg, x: 350}
  Music: {song: music/victory.yaml}
children:
  - {name: Cheese, type: Sprite2D, texture: art/cheese.svg, position: [560, 250]}
  - name: Confetti
    type: Particles2D
    position: [480, -10]
    emission_size: [960, 0]
    emitting: true
    amount: 3
    lifetime: 4
    gravity: [0, 50]
    sway: 14
    colors: ["#FFD76A", "#F0788F", "#8FD3F4"]
  - name: Dance
    type: AnimationPlayer
    autoplay: hop
    animations:
      hop: {loop: true, length: 0.8, tracks: {"Knight:y": [[0, 320], [0.25, 292, quad_out], [0.5, 320, quad_in]]}}
