name: Audio
script: mog/audio.py
gameplay_song: mog/music/gameplay.yaml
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
children:
  - {name: Music, type: MusicPlayer, volume: 0.75}
  - {name: PowerUp, type: SoundPlayer, sound: mog/sfx/powerup.yaml}
  - {name: Hit, type: SoundPlayer, sound: mog/sfx/hit.yaml}
  - {name: FrameMog, type: SoundPlayer, sound: mog/sfx/frame_mog.yaml}
  - {name: Combo, type: SoundPlayer, sound: mog/sfx/combo.yaml}
  - {name: LifeLost, type: SoundPlayer, sound: mog/sfx/life_lost.yaml}
  - {name: GameOver, type: SoundPlayer, sound: mog/sfx/game_over.yaml}
  - {name: EndingDelay, type: Timer, wait_time: 0.8, one_shot: true, ignore_time_scale: true,
     connect: {timeout: "../Music:play"}}
