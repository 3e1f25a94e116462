role: whiff
moves:
  shrug:
    steps:
      - {wait: 0.9, pose: lift, foe_pose: lift, sound: wrong}
