scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/upperworld/far.svg}
  Near/Picture: {texture: seasons/upperworld/near.svg, y: 320}
