scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/clouds/far.svg}
  Near: {scroll_scale: [0.4, 0.2]}    # The sea of cloud stays in sight from the top of the level.
  Near/Picture: {texture: seasons/clouds/near.svg}
