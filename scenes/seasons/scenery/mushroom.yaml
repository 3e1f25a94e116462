scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/mushroom/far.svg}
  Near/Picture: {texture: seasons/mushroom/near.svg, y: 300}
