name: Pause
script: seasons/screens/pause.py
layer: 10
process_mode: always
children:
  - {name: Dimmer, type: ColorRect, size: [960, 540], color: "#1D1430C8"}
  - {name: Title, scene: seasons/parts/text, y: 110, text: PAUSED, font_size: 56}
  - {name: Resume, scene: seasons/parts/button, y: 210, text: RESUME, connect: {pressed: "..:resume"}}
  - {name: Options, scene: seasons/parts/button, y: 276, text: OPTIONS, connect: {pressed: "/root/Menu/Options:popup"}}
  - {name: Quit, scene: seasons/parts/button, y: 342, text: QUIT TO TITLE, connect: {pressed: "..:quit_to_title"}}
  - {name: Help, scene: seasons/parts/prompt, y: 440}
