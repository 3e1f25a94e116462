# Drawn behind the projectiles, and gone before the first combo can show in its place.
name: Help
script: mog/effects/help.py
position: [270, 548]
connect:
  /root/Events:resumed: .:refresh
children:
  - name: Card
    scene: mog/card.yaml
    position: [0, 0]
    size: [430, 176]
    glow_size: 0
    color: "#22134FE8"
    gradient_color: "#110830E8"
    children:
      - &thing {name: Shake, type: Sprite2D, texture: mog/art/shake.svg, position: [-134, -48], scale: [0.8, 0.8]}
      - {<<: *thing, name: Dumbbell, texture: mog/art/dumbbell.svg, x: -78}
      - {<<: *thing, name: Wig, texture: mog/art/wig.svg, x: 74}
      - {<<: *thing, name: Hat, texture: mog/art/hat.svg, x: 138}
      - &text {name: Catch, type: Label, position: [-106, -4], text: CATCH THESE, font_size: 20, color: "#6BF09A",
               horizontal_alignment: center, vertical_alignment: center}
      - {<<: *text, name: Dodge, x: 106, text: DODGE THOSE, color: "#FF7A85"}
      - &cap {name: LeftCap, type: ColorRect, position: [-156, 34], centered: true, size: [72, 32], corner_radius: 8,
              color: "#F2EFFF", gradient_color: "#B9B2FF"}
      - {<<: *cap, name: RightCap, x: -78}
      - &key {<<: *text, name: Left, position: [-156, 34], centered: true, size: [64, 0], shrink_to_fit: true,
              font_size: 16, color: "#1A0B2E"}
      - {<<: *key, name: Right, x: -78}
      - {<<: *text, name: Run, position: [82, 34], text: "to run, or hold either side", font_size: 17, color: white}
      - {<<: *text, name: Goal, position: [0, 69], font_size: 17, color: "#FFD700"}
  - name: Animation
    type: AnimationPlayer
    autoplay: show
    animations:
      show: {tracks: {"Card:alpha": [[0.2, 0], [0.5, 1], [4.2, 1], [4.7, 0]]}}
