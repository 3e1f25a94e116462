name: Title
script: seasons/screens/title.py
children:
  - {name: Scenery, script: seasons/screens/montage.py, children: [{name: Lunch, scene: seasons/scenery/lunch}]}
  - {name: Music, type: MusicPlayer, song: seasons/music/title.yaml, autoplay: true}
  - {name: Idle, type: Timer, wait_time: 15, one_shot: true, connect: {timeout: "..:on_demo"}}
  - name: Ground
    scene: seasons/parts/section
    y: 468
    grid: |
      ###########################
      ###########################
  - {name: Hero, type: AnimatedSprite2D, position: [190, 400], scale: [2, 2], texture: seasons/hero/body.svg,
     hframes: 6, vframes: 3, autoplay: run, animations: {run: {frames: [2, 3, 4, 5, 6, 7], fps: 12}}}
  - {name: Logo, scene: seasons/parts/text, y: 120, text: SEASONS, font_size: 124, outline_size: 10, color: "#FFE04A"}
  - {name: Tagline, scene: seasons/parts/text, y: 212, text: "Five levels. Then the same five, after dark.", font_size: 26}
  - {name: Play, scene: seasons/parts/button, y: 310, autofocus: true, focus_color: "#FF3FA4",
     connect: {pressed: "..:on_play"}}
  - {name: Demo, scene: seasons/parts/button, y: 378, text: WATCH A DEMO, visible: false, focus_color: "#FF3FA4",
     connect: {pressed: "..:on_demo"}}
  - {name: Scores, scene: seasons/parts/scoreboard, position: [795, 352]}
  - {name: Help, scene: seasons/parts/text, y: 512, text: "Arrows move    Space jumps    Shift runs    Down sneaks"}
  - name: Sway
    type: AnimationPlayer
    autoplay: sway
    animations:
      sway: {loop: true, tracks: {"Logo:rotation_degrees": [[0, -2], [1.5, 2, sine_in_out], [3, -2, sine_in_out]]}}
