# A map from Tiled, which changes when you save it under --watch. The arrows run and Space jumps.
name: Meadow
type: TiledMap
file: examples/files/meadow.tmx
objects: {Coin: examples/files/coin.yaml, Player: examples/files/fox.yaml}
children:
  - {name: Music, type: MusicPlayer, song: examples/files/meadow.ogg, loop: true, autoplay: true}
