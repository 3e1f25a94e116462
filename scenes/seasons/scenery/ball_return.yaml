scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/ball_return/far.svg}
  Near/Picture: {texture: seasons/ball_return/near.svg}
