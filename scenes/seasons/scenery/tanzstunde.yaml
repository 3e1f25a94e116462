scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/tanzstunde/far.svg}
  Near/Picture: {texture: seasons/tanzstunde/near.svg}
