name: Dance
script: seasons/dance/dance.py
layer: 2
visible: false
combo: [left, right, left, jump, sneak, right, right, jump]
beat: 0.6
timeout: 300
connect: {graded: "BeatBar:on_graded"}
children:
  - {name: Music, type: MusicPlayer, song: seasons/music/dance.yaml}
  - name: BeatBar
    script: seasons/dance/beat_bar.py
    position: [480, 200]
    colors: {perfect: "#7BE85C", good: "#FFE04A", miss: "#FF4D5E"}
    headings:
      watch: WATCH!
      teach try: YOUR TURN!
      teach missed: AGAIN!
      teach clean: LEARNED!
      recall try: FROM MEMORY!
      recall missed: NOT THIS TIME
      recall clean: BRAVO!
      times_up: TIME'S UP!
    children:
      - {name: Heading, scene: seasons/parts/text, position: [0, -110], text: "", font_size: 44, outline_size: 5}
      - name: Track
        type: Node2D
        children:
          - {name: Panel, scene: seasons/parts/panel, position: [0, 0], size: [620, 76], corner_radius: 38}
          - {name: Ring, type: ColorRect, x: -170, centered: true, size: [60, 60], corner_radius: 30,
             color: transparent, border_width: 4, border_color: "#FF9BD0"}
          - {name: Leave, scene: seasons/parts/prompt, position: [300, 54], horizontal_alignment: right, font_size: 15,
             words: "{leave_dance} stops"}
          - {name: Steps, type: Node2D, x: -170}
          - {name: Grade, scene: seasons/parts/text, position: [-170, -56], text: "", preload_text: PERFECTGODMIS}
      - {name: Countdown, scene: seasons/parts/text, position: [0, 58], text: "", preload_text: "0123456789:"}
