name: Comet
scene: flames/spark.yaml
speed: 170
reach: 28
overrides:
  Picture: {texture: art/comet.svg, offset: [-16, 0]}
  Life: {wait_time: 2}
  Sound: {sound: sound/flare.yaml, pitch_scale: 2}
