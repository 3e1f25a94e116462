scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/backstage/far.svg}
  Near/Picture: {texture: seasons/backstage/near.svg}
