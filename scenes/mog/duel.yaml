name: Arena
scene: mog/arena.yaml
script: mog/fight/duel.py
mode: duel
returned_scene: mog/fight/returned.yaml
stagger_time: 1.6
overrides:
  Attacks: {remove: true}
  Bot: {remove: true}
  PowerUps:
    script: mog/fight/bait.py
    least_distance: 150
    fall_speed: [140, 190]
    interval: 3.2
    waited: 2
    shortest_interval: 1.8
  Opponent:
    script: mog/fight/fighter.py
    groups: [opponent]
    sway_speed: 1.3
    connect:
      /root/Events:wound_up: Figure/Throwing:play(wind_up)
      /root/Events:opponent_struck: ["Figure/Throwing:play(reel)", "Figure:look_surprised"]
      /root/Events:frame_mog: Figure/Throwing:play(stand)
      /root/Events:knocked_out: Figure/Throwing:play(fall)
      /root/Events:rematch: ["Figure/Throwing:play(get_up)", "Figure:look_angry"]
  Opponent/Hand: {position: [50, -2]}
  Player:
    children:
      - name: Pose
        script: mog/fight/pose.py
        near_misses_to_charge: 3
        duration: 0.6
        reach: 190
        connect:
          /root/Events:game_started: .:announce
          ..:near_miss: .:on_near_miss
          turned_back: ../..:on_attack_turned_back
      - {name: Flare, scene: mog/effects/flare.yaml}
  Player/Figure:
    connect: {"/root/Events:posed": ".:flex"}
  Player/NearMiss/Shape: {shape: {rectangle: [125, 161.84]}}
  Effects/Ambience:
    children:
      - {name: PhaseLook, scene: mog/effects/phase_look.yaml}
  Effects:
    children:
      - {name: Blows, scene: mog/effects/blows.yaml, z_index: 2}
children:
  - name: Fight
    script: mog/fight/fight.py
    plan_file: mog/fight.yaml
    shot_scene: mog/fight/shot.yaml
    reaction_time: 0.25
    room_to_spare: 10
    corner_width: 60
    corner_patience: 1
    opening_break: 3.4
    phase_break: 2.4
    connect: {thrown: "..:on_attack_thrown"}
  - name: PoseButton
    scene: mog/fight/pose_button.yaml
    connect: {pressed: "../Player/Pose:strike"}
  - name: KnockOut
    scene: mog/fight/knock_out.yaml
    visible: false
    connect:
      kept_going: ..:keep_going
      took_the_win: ..:take_the_win
  - {name: DuelBot, script: mog/fight/bot.py}
