name: Slime
script: monster.py
texture: art/slime.svg
hframes: 4
offset: [0, -14]
speed: 46
health: 1
connect:
  fell: ..:report_fall
