title: Pea Shot
picture: art/pea.svg
cost: 0
damage: 4
