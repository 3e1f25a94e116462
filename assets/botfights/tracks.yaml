tracks:
  - {title: Neon Fury, genre: synthwave, song: botfights/music/neon_fury.yaml}
