scene: seasons/parts/scenery
overrides:
  Far/Picture: {texture: seasons/minigolf/far.svg}
  Near/Picture: {texture: seasons/minigolf/near.svg}
