# The game to run when no scene is named.
main: mog
commands:
  games: games/picker.yaml
  examples: gallery/command.py:examples
