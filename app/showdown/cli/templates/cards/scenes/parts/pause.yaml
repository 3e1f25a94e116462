type: Button
text: Options
position: [852, 10]
size: [98, 34]
font_size: 15
connect: {pressed: "Options:popup"}
children:
  - name: Options
    type: OptionsScreen
    children:
      - {name: Leave, type: Button, text: Main menu, connect: {pressed: ["..:hide", "/root/Journey:show_title"]}}
