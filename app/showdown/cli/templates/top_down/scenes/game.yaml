title: Last Candle
version: "1.0"
icon: icons/candle.svg
save_name: showdown-last-candle
size: [960, 540]
background: "#1B1630"
theme: theme.yaml
main: title
autoload:
  Bot: bot.yaml
actions:
  left: [physical_a, left, pad_left_stick_left, pad_dpad_left]
  right: [physical_d, right, pad_left_stick_right, pad_dpad_right]
  up: [physical_w, up, pad_left_stick_up, pad_dpad_up]
  down: [physical_s, down, pad_left_stick_down, pad_dpad_down]
  # So that a hand on WASD need not move to choose a card.
  ui_left: [left, physical_a, pad_left_stick_left, pad_dpad_left]
  ui_right: [right, physical_d, pad_left_stick_right, pad_dpad_right]
  ui_up: [up, physical_w, pad_left_stick_up, pad_dpad_up]
  ui_down: [down, physical_s, pad_left_stick_down, pad_dpad_down]
data:
  upgrades: level_up.py:Upgrade
