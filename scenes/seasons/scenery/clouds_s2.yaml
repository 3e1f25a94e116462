scene: seasons/scenery/clouds
overrides:
  Far/Picture: {texture: seasons/clouds/far_s2.svg}
  Near: {modulate: "#5A5FA0"}
