name: Flare
script: flame.py
z_index: 1024
children:
  - {name: Picture, type: Sprite2D, texture: art/flare.svg}
  - {name: Sound, type: SoundPlayer, sound: sound/flare.yaml, autoplay: true}
  - name: Animation
    type: AnimationPlayer
    autoplay: spread
    animations:
      spread:
        tracks:
          .:reach: [[0, 20], [0.45, 100, cubic_out]]
          Picture:scale: [[0, [0.2, 0.2]], [0.45, [1, 1], cubic_out]]
          Picture:alpha: [[0.25, 1], [0.5, 0]]
        calls: [[0.5, ".:queue_free"]]
