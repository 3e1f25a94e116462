# Plays one record from a file, with no league, and then quits. The site films fights with it.
scene: botfights/replay
script: botfights/screens/film.py
