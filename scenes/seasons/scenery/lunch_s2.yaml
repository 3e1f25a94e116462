scene: seasons/scenery/lunch
overrides:
  Far/Picture: {texture: seasons/lunch/far_s2.svg}
  Near: {modulate: "#5A5FA0"}
