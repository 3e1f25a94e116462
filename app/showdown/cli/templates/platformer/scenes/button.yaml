type: Button
size: [72, 16]
connect:
  mouse_entered: .:grab_focus    # so that only one button is lit at a time
  pressed: Blip:play
children:
  - {name: Blip, type: SoundPlayer, sound: sounds/blip.yaml}
