# The arrows run and Space jumps. With --watch, save meadow.tmx in Tiled and it changes here.
name: Meadow
type: TiledMap
file: examples/files/meadow.tmx
objects: {Coin: examples/files/coin.yaml, Player: examples/files/fox.yaml}
children:
  - {name: Music, type: MusicPlayer, song: examples/files/meadow.ogg, loop: true, autoplay: true}
