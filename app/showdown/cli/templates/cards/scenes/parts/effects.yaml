# What a move does, in words. Cards and foes share it, so a new one needs no text but its title.
script: caption.py
process_mode: always    # to follow a change of language while the options pause the game
font_size: 14
horizontal_alignment: center
phrases:
  - "[img=18]icons/damage.svg[/img] [color=#C9303E][font_size=19][b]{damage}[/b][/font_size] damage[/color]"
  - "[img=18]icons/poison.svg[/img] [color=#8143B3][font_size=19][b]{poison}[/b][/font_size] poison[/color]"
  - "[img=18]icons/block.svg[/img] [color=#226FA8][font_size=19][b]{block}[/b][/font_size] block[/color]"
  - "[img=18]icons/heal.svg[/img] [color=#2B7D47]Heal [font_size=19][b]{heal}[/b][/font_size][/color]"
  - "[img=18]icons/strength.svg[/img] [color=#B05A0A][font_size=19][b]+{strength}[/b][/font_size] strength[/color]"
  - "[img=18]icons/draw.svg[/img] Draw [font_size=19][b]{draw}[/b][/font_size]"
