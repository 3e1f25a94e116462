title: Grumpy Snail
picture: art/snail.svg
health: 26
moves:
  - {damage: 6}
  - {damage: 3, block: 8}
  - {damage: 10}
  - {strength: 2}
