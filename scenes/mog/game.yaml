title: MOG Showdown
save_name: mog
version: "1.0"
size: [540, 960]
main: mog/duel
autoload:
  Events: mog/events.py
  State: mog/state.yaml
  Audio: mog/audio.yaml
actions:
  left: [left, a, pad_dpad_left, pad_left_stick_left]
  right: [right, d, pad_dpad_right, pad_left_stick_right]
  pose: [space, up, w, pad_a]
  pointer: [mouse_left]
  pause: [p, escape, pad_start]
  mute: [m, pad_back]
layers: [attacks, power_ups]
data:
  mog/fight.yaml: mog/fight/plan.py:Plan
