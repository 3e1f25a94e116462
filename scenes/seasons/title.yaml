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
  - {name: Logo, scene: seasons/parts/text, y: 96, text: SEASONS, font_size: 124, outline_size: 10, color: "#FFE04A"}
  - {name: Tagline, scene: seasons/parts/text, y: 184, text: "Five levels. Then the same five, after dark.", font_size: 26}
  - &button {name: Continue, scene: seasons/parts/button, size: [260, 46], text: CONTINUE, visible: false,
     focus_color: "#FF3FA4", connect: {pressed: "..:on_continue"},
     children: [{name: Where, scene: seasons/parts/text, position: [-144, 0], horizontal_alignment: right, font_size: 16}]}
  - {<<: *button, name: Play, text: NEW GAME, visible: true, connect: {pressed: "..:on_play"}, children: []}
  - {<<: *button, name: Levels, text: LEVELS, connect: {pressed: "..:on_levels"}, children: []}
  - {<<: *button, name: Options, text: OPTIONS, visible: true, connect: {pressed: "/root/Menu/Options:popup"}, children: []}
  - {<<: *button, name: Demo, text: WATCH A DEMO, connect: {pressed: "..:on_demo"}, children: []}
  - {name: Scores, scene: seasons/parts/scoreboard, position: [795, 352]}
  - {name: Help, scene: seasons/parts/prompt, y: 512}
  - name: Sway
    type: AnimationPlayer
    autoplay: sway
    animations:
      sway: {loop: true, tracks: {"Logo:rotation_degrees": [[0, -2], [1.5, 2, sine_in_out], [3, -2, sine_in_out]]}}
