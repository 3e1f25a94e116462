name: Results
script: seasons/screens/results.py
position: [480, 270]
alpha: 0
children:
  - {name: Panel, scene: seasons/parts/panel, position: [0, 20], size: [560, 290]}
  - {name: Title, scene: seasons/parts/text, position: [0, -130], text: LEVEL WON!, font_size: 72, outline_size: 7,
     color: "#FFE04A"}
  - &head {name: NowHead, type: Label, position: [0, -76], font_size: 16, color: "#C9C0F0", text: THIS RUN,
     horizontal_alignment: center}
  - {<<: *head, name: BestHead, x: 130, text: BEST}
  - {name: Names, type: Label, position: [-236, -50], font_size: 28, color: "#C9C0F0", text: "Time\nItems\nSecrets"}
  - &figures {name: Now, type: Label, position: [0, -50], font_size: 28, horizontal_alignment: center}
  - {<<: *figures, name: Best, x: 130, color: "#FFE04A"}
  - {<<: *figures, name: News, x: 232, color: "#7BE85C"}
  - {name: Bonus, scene: seasons/parts/text, position: [0, 88], text: ""}
  - {name: Prompt, scene: seasons/parts/prompt, position: [0, 130], words: "Press {ui_accept}"}
  - name: Animation
    type: AnimationPlayer
    animations:
      show:
        tracks:
          .:alpha: [[0, 0], [0.15, 1]]
          Title:scale: [[0, [0.3, 0.3]], [0.8, [1, 1], elastic_out]]
          Prompt:alpha: [[0, 0], [1, 0], [1.2, 1]]
