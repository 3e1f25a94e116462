name: Ending
scene: seasons/season_end
is_true_ending: true
overrides:
  Scenery: {remove: true}
  Music: {song: seasons/music/ending.yaml}
  Heading: {text: THE TRUE ENDING}
  Line: {text: "Both seasons, start to finish. The title screen has something new for you."}
  Tally: {position: [160, 428]}
  Scores: {position: [800, 428]}
  Continue: {y: 496, size: [260, 50], text: TO THE TITLE}
children:
  - {name: Montage, scene: seasons/backdrops}
