title: Seasons
save_name: seasons
size: [960, 540]
background: "#1D1430"
gravity: [0, 1300]
main: seasons/title
autoload:
  State: seasons/state.py
  Rules: seasons/rules.yaml
  Campaign: seasons/campaign.yaml
  Sounds: seasons/sounds.yaml
  Dance: seasons/dance.yaml
  Menu: seasons/menu.yaml
  Autoplay: seasons/bot/autoplay.py
actions:
  left: [left, a, pad_dpad_left, pad_left_stick_left]
  right: [right, d, pad_dpad_right, pad_left_stick_right]
  jump: [space, up, w, pad_a, pad_dpad_up]
  sneak: [down, s, pad_dpad_down, pad_left_shoulder, pad_left_trigger]
  run: [shift, pad_x, pad_right_shoulder, pad_right_trigger]
  pause: [p, escape, pad_start]
  leave_dance: [backspace, pad_b]
  mute: [m, pad_back]
layers: [terrain, player, ball, hanging]
