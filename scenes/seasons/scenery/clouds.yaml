scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/clouds/far.svg}
  Near/Picture: {texture: seasons/clouds/near.svg}
