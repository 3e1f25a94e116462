name: Hint
script: hint.py
horizontal_alignment: center
outline_size: 1
outline_color: "#3B2440"
