scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/lunch/far.svg}
  Near/Picture: {texture: seasons/lunch/near.svg, y: 300}
