name: Shot
scene: seasons/things/hazard
script: seasons/boss/shot.py
groups: [shots]
floor: 0
z_index: 1060    # Above the night.
children:
  - {name: Sign, type: Sprite2D, texture: seasons/common/warning.svg}
