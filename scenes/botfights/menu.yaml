name: Menu
script: botfights/screens/menu.py
children:
  - {name: Ring, scene: botfights/parts/ring}
  - {name: Music, type: MusicPlayer, song: botfights/music/neon_fury.yaml, autoplay: true}
  - name: Panel
    scene: botfights/parts/panel
    children:
      - {name: Logo, scene: botfights/parts/text, position: [480, 70], text: BOTFIGHTS, font_size: 88, outline_size: 8,
         color: "#FFD23E"}
      - name: League
        type: HBoxContainer
        position: [0, 388]
        size: [960, 46]
        alignment: center
        separation: 18
        children:
          - {name: Watch, scene: botfights/parts/button, text: WATCH A FIGHT, autofocus: true, fill_color: "#C9365A",
             connect: {pressed: "../../..:watch_any"}}
          - {name: Live, scene: botfights/parts/button, text: LIVE, connect: {pressed: "../../..:watch_live"}}
          - {name: Leaderboard, scene: botfights/parts/button, text: LEADERBOARD,
             connect: {pressed: "/root/Show:open(leaderboard)"}}
          - {name: Fights, scene: botfights/parts/button, text: FIGHTS, connect: {pressed: "/root/Show:open(fights)"}}
      - name: Galleries
        type: HBoxContainer
        position: [0, 452]
        size: [960, 46]
        alignment: center
        separation: 18
        children:
          - {name: Sprites, scene: botfights/parts/button, text: SPRITES,
             connect: {pressed: "/root/Show:open(gallery/sprites)"}}
          - {name: Moves, scene: botfights/parts/button, text: MOVES, connect: {pressed: "/root/Show:open(gallery/moves)"}}
          - {name: Arenas, scene: botfights/parts/button, text: ARENAS,
             connect: {pressed: "/root/Show:open(gallery/arenas)"}}
          - {name: Songs, scene: botfights/parts/button, text: SONGS, connect: {pressed: "/root/Show:open(gallery/songs)"}}
      - {name: Note, scene: botfights/parts/text, position: [480, 520], font_size: 14, color: "#9C92C0"}
