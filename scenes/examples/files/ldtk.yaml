# A level from LDtk, with a pool that drips a little to the right. The arrows run and Space jumps.
name: Cave
type: LdtkLevel
file: examples/files/cave.ldtk
level: Cave
collisions: {stone: solid, plank: one_way}
objects: {Coin: examples/files/coin.yaml, Player: examples/files/fox.yaml}
overrides:
  Things/Player/Camera: {limit_right: 160}
children:
  - {name: Drip, type: SoundPlayer2D, sound: examples/files/drip.flac, position: [100, 66], loop: true, autoplay: true, max_distance: 200}
