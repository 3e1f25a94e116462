scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/cola/far.svg}
  Near/Picture: {texture: seasons/cola/near.svg, y: 300}
