scene: seasons/scenery/tanzstunde
overrides:
  Far/Picture: {texture: seasons/tanzstunde/far_s2.svg}
  Near: {modulate: "#5A5FA0"}
