name: Play
script: seasons/world/play.py
groups: [play]
process_mode: pausable    # It carries on while its level waits for the player to come out of a room.
children:
  - name: Player
    scene: seasons/player
    connect:
      reached_checkpoint: ..:on_checkpoint
      reached_portal: ..:enter_room
      reached_exit: ..:on_exit_reached
      Vitals:died: ["..:on_died", "../Tally:on_hit"]
      Vitals:hit: ../Tally:on_hit
      Vitals:gained_time: ..:add_time
      Vitals:collected: ../Hud:on_collected
  - {name: Tally, script: seasons/world/tally.py, groups: [tally]}
  - {name: Hud, scene: seasons/hud}
  - name: Wipe
    script: seasons/screens/wipe.py
    layer: 5
    children: [{name: Circle, type: ScreenEffect, shader: seasons/common/circle_wipe.glsl, visible: false}]
  - {name: Pause, scene: seasons/pause, visible: false}
