name: Spark
script: flame.py
z_index: 1024    # From here up, nothing is darkened.
speed: 380
reach: 18
children:
  - {name: Picture, type: Sprite2D, texture: art/spark.svg, offset: [-10, 0]}
  - {name: Life, type: Timer, wait_time: 0.8, autostart: true, connect: {timeout: "..:queue_free"}}
  - {name: Sound, type: SoundPlayer, sound: sound/spark.yaml, autoplay: true}
