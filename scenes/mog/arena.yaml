name: Arena
script: mog/arena.py
catch_points: 1
frame_mog_points: 5
streaks: [5, 10, 25]
hit_freeze: 0.06
streak_freeze: 0.09
frame_mog_freeze: 0.12
death_time_scale: 0.3
death_duration: 0.6
next_scene: mog/game_over.yaml
children:
  - {name: Backdrop, scene: mog/backdrop.yaml}
  - {name: Effects, scene: mog/effects.yaml}
  - {name: Opponent, scene: mog/opponent.yaml}
  - name: Player
    scene: mog/player.yaml
    connect:
      caught: ..:on_player_caught
      hit: ..:on_player_hit
      near_miss: ..:on_player_near_miss
      moved: ..:on_player_moved
  - name: PowerUps
    script: mog/spawner.py
    scenes: [mog/shake.yaml, mog/dumbbell.yaml]
    area: [30, 168, 480, 0]    # anywhere along the top, just under the HUD
    fall_speed: [100, 200]
    interval: 2.2
    speed_up: 0.98
    speed_up_every: 10
    shortest_interval: 1.0
  - name: Attacks
    script: mog/spawner.py
    scenes: [mog/wig.yaml, mog/hat.yaml]
    source: ../Opponent/Hand
    fall_speed: [150, 280]
    drift: 35
    interval: 1.8
    variation: 0.2
    speed_up: 0.97
    speed_up_every: 10
    shortest_interval: 0.6
    connect:
      spawned: ..:on_attack_thrown
  - {name: Hud, scene: mog/hud.yaml}
  - {name: Pause, scene: mog/pause.yaml, visible: false}
  - {name: Mute, scene: mog/mute.yaml}
  - {name: Bot, script: mog/bot.py}
