title: Star Catcher
version: "0.1"
icon: star.svg
size: [800, 600]
background: "#14213D"
main: main
actions:
  left: [left, a, pad_left_stick_left]
  right: [right, d, pad_left_stick_right]
  up: [up, w, pad_left_stick_up]
  down: [down, s, pad_left_stick_down]
layers: [stars]
