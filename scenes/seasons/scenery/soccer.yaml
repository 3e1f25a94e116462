scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/soccer/far.svg}
  Near/Picture: {texture: seasons/soccer/near.svg}
