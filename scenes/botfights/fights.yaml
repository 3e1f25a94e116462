name: Fights
scene: botfights/parts/list
script: botfights/screens/fights.py
overrides:
  Title: {text: FIGHTS}
  Keys: {text: "Up, Down and Enter choose      Left, Right: page      Esc: back"}
