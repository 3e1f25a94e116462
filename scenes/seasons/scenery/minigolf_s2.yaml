scene: seasons/scenery/minigolf
overrides:
  Far/Picture: {texture: seasons/minigolf/far_s2.svg}
  Near: {modulate: "#5A5FA0"}
