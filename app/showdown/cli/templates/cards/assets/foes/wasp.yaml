title: Cross Wasp
picture: art/wasp.svg
health: 32
moves:
  - {damage: 10}
  - {strength: 2}
  - {damage: 8}
