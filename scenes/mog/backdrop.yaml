name: Backdrop
type: Node2D
children:
  - {name: Hall, type: Sprite2D, texture: mog/art/arena.svg, position: [270, 480]}
  - {name: FarCrowd, type: Sprite2D, texture: mog/art/crowd_far.svg, position: [270, 552]}
  - {name: NearCrowd, type: Sprite2D, texture: mog/art/crowd_near.svg, position: [270, 574]}
  - {name: Barrier, type: Sprite2D, texture: mog/art/barrier.svg, position: [270, 610]}
  - name: Cheering
    type: AnimationPlayer
    autoplay: bob
    animations:
      bob:    # Two beats of the gameplay song.
        loop: true
        tracks:
          NearCrowd:y: [[0, 576], [0.2222, 572, sine_out], [0.4444, 576, sine_in], [0.6667, 573, sine_out], [0.8889, 576, sine_in]]
          FarCrowd:y: [[0, 550], [0.4444, 553, sine_in_out], [0.8889, 550, sine_in_out]]
