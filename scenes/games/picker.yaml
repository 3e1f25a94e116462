name: Picker
type: Node2D
children:
  - {name: Backdrop, type: ColorRect, size: [960, 540], color: "#0D0221", gradient_color: "#2A1B54"}
  - &text {name: Title, type: Label, position: [480, 62], text: PICK A GAME, font_size: 48, glow_size: 14,
           glow_color: "#8A2BE2", horizontal_alignment: center, vertical_alignment: center}
  - {name: Mog, scene: games/card.yaml, position: [172, 290], autofocus: true}
  - name: Seasons
    scene: games/card.yaml
    position: [480, 290]
    game: seasons
    overrides:
      Picture: {texture: games/seasons.png}
      Title: {text: Seasons}
      About: {text: "Run and jump through five\nlevels, by day and by night."}
  - name: Botfights
    scene: games/card.yaml
    position: [788, 290]
    game: botfights
    overrides:
      Picture: {texture: games/botfights.png}
      Title: {text: Botfights}
      About: {text: "Watch AI bots fight\nfor a place in the league."}
  - {<<: *text, name: Hint, y: 498, text: "Click a game, or choose with the arrows and press Enter.", font_size: 17,
     glow_size: 0, color: "#B9B2FF"}
