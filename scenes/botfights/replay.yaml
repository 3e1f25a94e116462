name: Replay
script: botfights/screens/replay.py
children:
  - {name: Ring, scene: botfights/parts/ring}
  - {name: Music, script: botfights/show/jukebox.py, volume: 0.6}
  - name: Board
    scene: botfights/parts/panel
    script: botfights/screens/board.py
    children:
      - name: Left
        type: Node2D
        position: [20, 10]
        children:
          - &loss {name: Loss, type: ProgressBar, size: [420, 20], color: "#150F24", fill_color: "#FF5C6C"}
          - &health {<<: *loss, name: Health, color: transparent, fill_color: "#FFD23E", border_width: 2}
          - &name {name: Name, scene: botfights/parts/text, y: 21, size: [300, 30], font_size: 20, outline_size: 3,
                   horizontal_alignment: left}
          - &rating {<<: *name, name: Rating, x: 300, size: [120, 30], font_size: 14, horizontal_alignment: right}
      - name: Right
        type: Node2D
        position: [520, 10]
        children:
          - {<<: *loss, x: 420, scale: [-1, 1]}
          - {<<: *health, x: 420, scale: [-1, 1]}
          - {<<: *name, x: 120, horizontal_alignment: right}
          - {<<: *rating, x: 0, horizontal_alignment: left}
      - {name: Versus, scene: botfights/parts/text, position: [480, 22], text: VS, font_size: 28, outline_size: 4}
      - name: Announcer
        script: botfights/show/announcer.py
        position: [80, 62]
        children:
          - {name: Back, type: ColorRect, size: [800, 30], color: "#150F24C0"}
          - {name: Caption, scene: botfights/parts/text, x: 8, size: [784, 30], font_size: 17, autowrap: true}
          - {name: Mouth, type: SoundPlayer}
          - {name: Babble, type: SoundPlayer}
      - {name: Banner, scene: botfights/parts/text, position: [480, 126], centered: true, size: [620, 56], font_size: 40,
         outline_size: 5, color: "#FFD23E"}
      - {name: Heading, scene: botfights/parts/text, position: [20, 371], size: [920, 20], font_size: 14, color: "#FFD23E"}
      - {name: Prompt, scene: botfights/parts/text, position: [20, 390], size: [920, 50], font_size: 19, autowrap: true}
      - &answer
        name: LeftAnswer
        type: ColorRect
        position: [20, 444]
        size: [452, 76]
        color: transparent
        border_width: 2
        children:
          - {name: Verdict, scene: botfights/parts/text, position: [8, 2], size: [436, 18], font_size: 15}
          - {name: Words, scene: botfights/parts/text, position: [8, 18], size: [436, 56], font_size: 38, autowrap: true}
      - {<<: *answer, name: RightAnswer, position: [488, 444]}
      - name: Controls
        script: botfights/screens/controls.py
        process_mode: always
        position: [480, 523]
        font_size: 12
        horizontal_alignment: center
        color: "#9C92C0"
        speeds: [0.5, 1, 1.5, 2, 4]
        connect: {skipped: "../..:skip_round", skipped_to_end: "../..:skip_to_end"}
