scene: seasons/scenery/soccer
overrides:
  Far/Picture: {texture: seasons/soccer/far_s2.svg}
  Near: {modulate: "#6672B4"}
