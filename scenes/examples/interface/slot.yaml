name: Slot
script: examples/interface/slot.py
theme: examples/interface/slot_theme.yaml
focus_mode: all
children:
  - {name: Picture, type: TextureRect, size: [64, 64]}
