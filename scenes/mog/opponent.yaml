name: Opponent
script: mog/opponent.py
position: [270, 232]
sway_range: 135    # 25% of the width
sway_speed: 0.8
exposed_for: 0.8
connect:
  /root/Events:frame_mog: .:on_frame_mog
  cap_lost: Figure/Headwear:play(cap_off)
  cap_returned: Figure/Headwear:play(cap_on)
children:
  - {name: Hand, type: Marker2D, position: [40, 56]}
  - name: Figure
    scene: mog/figures/androgenic.yaml
    position: [0, 0]
    connect:
      /root/Events:attack_thrown: Throwing:play(throw)
      /root/Events:power_up_collected: .:look_angry
      /root/Events:player_damaged: .:look_happy
      /root/Events:frame_mog: .:look_surprised
  - name: Entrance
    type: AnimationPlayer
    groups: [effects]
    connect: {"/root/Events:game_started": ".:play(slide_in)"}
    animations:
      slide_in: {tracks: {"Figure:y": [[0, -340], [0.6, 0, cubic_out]]}}
