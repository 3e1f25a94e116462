name: Sounds
type: Node
children:
  - {name: Jump, type: SoundPlayer, sound: seasons/sfx/jump.yaml}
  - {name: Land, type: SoundPlayer, sound: seasons/sfx/land.yaml}
  - {name: Munch, type: SoundPlayer, sound: seasons/sfx/munch.yaml}
  - {name: Boost, type: SoundPlayer, sound: seasons/sfx/boost.yaml}
  - {name: Equip, type: SoundPlayer, sound: seasons/sfx/equip.yaml}
  - {name: Hurt, type: SoundPlayer, sound: seasons/sfx/hurt.yaml}
  - {name: Fall, type: SoundPlayer, sound: seasons/sfx/fall.yaml}
  - {name: Checkpoint, type: SoundPlayer, sound: seasons/sfx/checkpoint.yaml}
  - {name: Spring, type: SoundPlayer, sound: seasons/sfx/spring.yaml}
  - {name: Portal, type: SoundPlayer, sound: seasons/sfx/portal.yaml}
  - {name: Chest, type: SoundPlayer, sound: seasons/sfx/chest.yaml}
  - {name: Win, type: SoundPlayer, sound: seasons/sfx/win.yaml}
  - {name: Tick, type: SoundPlayer, sound: seasons/sfx/tick.yaml}
  - {name: Kick, type: SoundPlayer, sound: seasons/sfx/kick.yaml}
  - {name: Whistle, type: SoundPlayer, sound: seasons/sfx/whistle.yaml}
  - {name: Goal, type: SoundPlayer, sound: seasons/sfx/goal.yaml}
  - {name: Snap, type: SoundPlayer, sound: seasons/sfx/snap.yaml}
  - {name: Step, type: SoundPlayer, sound: seasons/sfx/step.yaml}
  - {name: Miss, type: SoundPlayer, sound: seasons/sfx/miss.yaml}
  - {name: TimesUp, type: SoundPlayer, sound: seasons/sfx/times_up.yaml}
  - {name: Bell, type: SoundPlayer, sound: seasons/sfx/bell.yaml}
  - {name: Warn, type: SoundPlayer, sound: seasons/sfx/warn.yaml}
  - {name: Bonk, type: SoundPlayer, sound: seasons/sfx/bonk.yaml}
