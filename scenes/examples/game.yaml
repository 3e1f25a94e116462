# One small scene for each feature: `showdown --scene examples/drawing`.
title: Showdown examples
size: [640, 360]
background: "#1B1834"
main: examples/drawing
actions:
  first_left: [a]
  first_right: [d]
  first_up: [w]
  first_down: [s]
  second_left: [left]
  second_right: [right]
  second_up: [up]
  second_down: [down]
