name: State
script: mog/state.py
starting_lives: 3
catches_per_mog: 5
score_to_beat: 20
