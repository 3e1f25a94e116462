# Classic's replays press Resume and Motion by their places and their order, so those two must stay as they are.
name: Pause
script: mog/pause.py
layer: 10
process_mode: always
children:
  - {name: Dimmer, type: ColorRect, size: [540, 960], color: "#0D0221F2"}
  - &text {name: Title, type: Label, position: [270, 200], text: PAUSED, font_size: 68, glow_size: 16,
           glow_color: "#8A2BE2", horizontal_alignment: center, vertical_alignment: center}
  - {<<: *text, name: Mode, position: [270, 258], text: "", font_size: 22, glow_size: 0, color: "#FFD700"}
  - <<: *text
    name: Help
    position: [270, 350]
    font_size: 18
    glow_size: 0
    color: "#B9B2FF"
    text: |-
      Move: arrows, A and D, or hold either side
      Catch shakes and dumbbells
      Dodge wigs and hats
      In a duel, near misses charge your pose
  - {name: Resume, scene: mog/button.yaml, position: [270, 470], text: RESUME, connect: {pressed: "..:resume"}}
  - {name: Motion, scene: mog/small_button.yaml, position: [270, 560], size: [300, 52],
     connect: {pressed: "..:toggle_reduced_motion"}}
  - {name: Restart, scene: mog/small_button.yaml, position: [193, 622], text: RESTART, connect: {pressed: "..:restart"}}
  - {name: Options, scene: mog/small_button.yaml, position: [347, 622], text: OPTIONS,
     connect: {pressed: "../OptionsScreen:popup"}}
  - {name: FirstMode, scene: mog/small_button.yaml, position: [193, 684], connect: {pressed: "..:change_mode(0)"}}
  - {name: SecondMode, scene: mog/small_button.yaml, position: [347, 684], connect: {pressed: "..:change_mode(1)"}}
  - {name: Games, scene: mog/small_button.yaml, position: [193, 746], text: MORE GAMES, font_size: 17,
     connect: {pressed: "..:show_games"}}
  - {name: Quit, scene: mog/small_button.yaml, position: [347, 746], text: QUIT, connect: {pressed: "..:quit"}}
  - name: OptionsScreen
    type: OptionsScreen
    opens_itself: false
    theme: mog/theme.yaml
    actions: [left, right, pose, pause, mute]
    connect: {confirmed: "..:label_motion_button", canceled: "..:label_motion_button"}
