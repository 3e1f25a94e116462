title: Botfights
save_name: botfights
background: "#150F24"
pixel_perfect: true
main: botfights/menu
autoload:
  Show: botfights/show.yaml
actions:
  pause: [space, p, pad_start, pad_a]
  skip_to_end: [e, end, pad_y]
  mute: [m, pad_back]
commands:
  botfights: botfights/league/cli.py:botfights
data:
  botfights/league.yaml: botfights/league/rules.py:Rules
  botfights/challenges: botfights/league/challenges/bank.py:Bank
  botfights/archetypes: botfights/content/archetype.py:Archetypes
  botfights/moves: botfights/content/formats.py:MoveFile
  botfights/arenas: botfights/content/formats.py:Arenas
  botfights/tracks.yaml: botfights/content/formats.py:Tracks
  botfights/voices.yaml: botfights/content/formats.py:Voices
  botfights/lines.yaml: botfights/content/formats.py:Lines
