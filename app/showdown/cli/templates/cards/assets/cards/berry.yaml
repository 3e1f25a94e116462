title: Strawberry
picture: art/berry.svg
cost: 1
heal: 3
block: 3
