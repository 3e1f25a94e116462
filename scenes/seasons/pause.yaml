name: Pause
script: seasons/screens/pause.py
layer: 10
process_mode: always
children:
  - {name: Dimmer, type: ColorRect, size: [960, 540], color: "#1D1430C8"}
  - {name: Title, scene: seasons/parts/text, y: 90, text: PAUSED, font_size: 56}
  - {name: Resume, scene: seasons/parts/button, y: 180, text: RESUME, connect: {pressed: "..:resume"}}
  - {name: Sound, scene: seasons/parts/button, y: 246, text: "SOUND: ON", connect: {pressed: "..:toggle_sound"}}
  - {name: Motion, scene: seasons/parts/button, y: 312, text: "SHAKE: ON", connect: {pressed: "..:toggle_motion"}}
  - {name: Quit, scene: seasons/parts/button, y: 378, text: QUIT TO TITLE, connect: {pressed: "..:quit_to_title"}}
  - {name: Help, scene: seasons/parts/text, y: 460, text: "Arrows move    Space jumps    Shift runs    Down sneaks"}
