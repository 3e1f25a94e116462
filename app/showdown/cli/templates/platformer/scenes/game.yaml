title: Radish Run
version: "1.0"
icon: interface/icon.png
save_name: radish-run
size: [320, 180]
window_size: [1280, 720]
pixel_art: true
theme: interface/theme.yaml
main: title
autoload:
  Music: music.yaml
  Bot: bot.yaml
actions:
  left: [left, physical_a, pad_dpad_left, pad_left_stick_left]
  right: [right, physical_d, pad_dpad_right, pad_left_stick_right]
  jump: [space, up, physical_w, pad_a]
layers: [ground, hazards, hero, coins, snails]
