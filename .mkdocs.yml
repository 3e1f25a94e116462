# `uv run mkdocs serve -f .mkdocs.yml` shows the manual as a site.
site_name: Showdown
site_dir: dist/manual
strict: true
use_directory_urls: false
hooks: [tests/manual/site_hook.py]
validation: {omitted_files: warn, absolute_links: warn, unrecognized_links: warn, anchors: warn}
theme:
  name: material
  font: false  # Or it fetches one from elsewhere.
  features: [navigation.sections, navigation.footer, content.code.copy, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: deep purple}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: deep purple}
extra_css: [site.css]
markdown_extensions: [pymdownx.superfences]
nav:
  - Contents: index.md
  - Tutorial:
      - Your first game: tutorial.md
      - Starter games and examples: templates.md
      - Coming from Godot: godot.md
  - Guides:
      - Add a pause menu: guides/pause-menu.md
      - Save a game: guides/save-a-game.md
      - Spawn enemies: guides/spawn-enemies.md
      - Make a level in Tiled: guides/level-in-tiled.md
      - Find a slow script: guides/slow-script.md
      - Edit while you play: design-loop.md
      - Use the inspector: inspector.md
      - Test a game: testing.md
      - Ship a game: shipping.md
  - Reference:
      - Scene files: scenes.md
      - Scripts: scripts.md
      - Input and the window: input.md
      - Node types: nodes.md
      - Menus and widgets: interface.md
      - Text: text.md
      - Your own files: your-files.md
      - Drawing and shaders: drawing.md
      - Physics: physics.md
      - Finding the way: paths.md
      - Lights and viewports: lights-and-views.md
      - Tile maps: tile-maps.md
      - Sound: sound.md
      - Command line: cli.md
      - Node reference: node-reference.md
      - API reference: api-reference.md
      - Limits: limits.md
      - Stored data: stored-data.md
  - The games:
      - MOG Showdown: mog.md
      - Seasons: seasons.md
      - Botfights: botfights.md
      - Botfights' challenges: botfights-challenges.md
      - The Botfights show: botfights-show.md
  - Working on the engine:
      - Checks and the manual: contributing.md
      - Architecture: architecture.md
      - Inside the engine: internals.md
      - Adding node types: extending.md
      - Performance: performance.md
