name: Leaderboard
scene: botfights/parts/list
script: botfights/screens/leaderboard.py
overrides:
  Title: {text: LEADERBOARD}
