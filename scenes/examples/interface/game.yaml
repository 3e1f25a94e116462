# Widgets: `showdown --scene examples/interface/gallery`. Escape opens the options.
title: Interface examples
background: "#15141F"
stretch: expand
main: examples/interface/gallery
translations: [examples/interface/de.po]
actions:
  move_left: [physical_a, left, pad_dpad_left]
  move_right: [physical_d, right, pad_dpad_right]
  jump: [space, pad_a]
  open_map: [m, pad_back]
