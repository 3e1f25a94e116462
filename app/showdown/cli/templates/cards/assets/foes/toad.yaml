title: Warty Toad
picture: art/toad.svg
health: 42
moves:
  - {poison: 3}
  - {damage: 10, block: 8}
  - {damage: 13}
  - {strength: 2}
