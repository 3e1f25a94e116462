title: Thimble Knight
version: "1.0"
icon: icons/game.svg
save_name: thimble-knight
size: [960, 540]
background: "#272552"
main: title
theme: theme.yaml
translations: [de.po]
autoload:
  Journey: journey.yaml
  Bot: bot.yaml
actions:
  end_turn: [e, pad_y]
data:
  cards: data.py:CardData
  foes: data.py:FoeData
