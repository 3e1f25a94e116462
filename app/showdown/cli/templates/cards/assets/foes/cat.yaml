title: Pantry Cat
picture: art/cat.svg
health: 60
moves:
  - {damage: 9}
  - {block: 10, strength: 2}
  - {damage: 15}
  - {heal: 4}
