name: Gallery
script: botfights/screens/gallery.py
children:
  - {name: Ring, scene: botfights/parts/ring}
  - {name: Music, type: MusicPlayer}
  - {name: Beat, type: Timer, one_shot: true, connect: {timeout: "..:on_beat"}}
  - name: Panel
    scene: botfights/parts/panel
    children:
      - {name: Name, scene: botfights/parts/text, position: [130, 386], size: [700, 60], font_size: 42, color: "#FFD23E"}
      - {name: Note, scene: botfights/parts/text, position: [480, 466]}
      - {name: Previous, scene: botfights/parts/button, position: [40, 400], size: [70, 70], text: "<", focus_mode: none,
         connect: {pressed: "../..:turn(-1)"}}
      - {name: Next, scene: botfights/parts/button, position: [850, 400], size: [70, 70], text: ">", focus_mode: none,
         connect: {pressed: "../..:turn(1)"}}
      - {name: Keys, scene: botfights/parts/text, position: [480, 522], font_size: 14, color: "#9C92C0",
         text: "Left, Right: one      Up, Down: ten      Esc: back"}
