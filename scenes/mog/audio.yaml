name: Audio
script: mog/audio.py
gameplay_song: mog/music/gameplay.yaml
duel_song: &duel mog/music/duel.yaml
win_song: mog/music/win.yaml
lose_song: mog/music/lose.yaml
connect:
  /root/Events:game_started: .:on_game_started
  /root/Events:game_over: .:on_game_over
  /root/Events:game_restarted: .:on_game_restarted
  /root/Events:power_up_collected: PowerUp:play
  /root/Events:attack_hit: Hit:play
  /root/Events:frame_mog: FrameMog:play
  /root/Events:combo: Combo:play
  /root/Events:life_lost: LifeLost:play
  /root/Events:wound_up: .:on_wound_up
  /root/Events:pose_charged: .:on_pose_charged
  /root/Events:posed: Pose:play
  /root/Events:opponent_struck: Struck:play
  /root/Events:knocked_out: KnockOut:play
children:
  - {name: Music, type: MusicPlayer, volume: 0.75}
  - {name: PowerUp, type: SoundPlayer, sound: mog/sfx/powerup.yaml}
  - {name: Hit, type: SoundPlayer, sound: mog/sfx/hit.yaml}
  - {name: FrameMog, type: SoundPlayer, sound: mog/sfx/frame_mog.yaml}
  - {name: Combo, type: SoundPlayer, sound: mog/sfx/combo.yaml}
  - {name: LifeLost, type: SoundPlayer, sound: mog/sfx/life_lost.yaml}
  - {name: GameOver, type: SoundPlayer, sound: mog/sfx/game_over.yaml}
  - {name: WindUp, type: SoundPlayer, sound: mog/sfx/wind_up.yaml}
  - {name: Charging, type: SoundPlayer, sound: mog/sfx/charging.yaml}
  - {name: Charged, type: SoundPlayer, sound: mog/sfx/charged.yaml}
  - {name: Pose, type: SoundPlayer, sound: mog/sfx/pose.yaml}
  - {name: Struck, type: SoundPlayer, sound: mog/sfx/struck.yaml}
  - {name: KnockOut, type: SoundPlayer, sound: mog/sfx/knock_out.yaml}
  - name: Conductor
    script: mog/conductor.py
    song: *duel
    by_level:
      - {kick: 0.5, bass: 0.55, hats: 0.6, hook: 0.5, clap: 0, pad: 0.3, arpeggio: 0, growl: 0, toms: 0, stabs: 0, descant: 0, heart: 0}
      - {kick: 0.7, bass: 0.7, clap: 0.7}
      - {kick: 0.8, hook: 0.7, pad: 1}
      - {bass: 0.9, hats: 1, clap: 1, arpeggio: 1}
      - {kick: 1, bass: 1, growl: 1}
      - {hook: 1, toms: 1}
    by_combo:
      4: {stabs: 1}
      10: {descant: 1}
    last_life: {heart: 1, hats: 0.5, pad: 0.6, bass: 0.3}
    on_break: {pad: 1}
    connect:
      /root/Events:game_started: .:on_game_started
      /root/Events:score_changed: .:follow()
      /root/Events:life_lost: .:follow()
      /root/Events:frame_mog: .:on_frame_mog
      /root/Events:knocked_out: .:set_knocked_out(true)
      /root/Events:rematch: .:set_knocked_out(false)
    children:
      - {name: Break, type: Timer, wait_time: 1.78, one_shot: true, ignore_time_scale: true, connect: {timeout: "..:cut"}}    # One bar.
  - {name: EndingDelay, type: Timer, wait_time: 0.8, one_shot: true, ignore_time_scale: true,
     connect: {timeout: "../Music:play"}}
