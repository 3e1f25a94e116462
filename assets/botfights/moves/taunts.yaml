role: taunt
moves:
  flex:
    steps:
      - {move: me, scale: [1.2, 1.2], time: 0.8, ease: elastic_out, pose: lift}
