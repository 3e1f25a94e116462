title: Matchstick
picture: art/match.svg
cost: 3
damage: 22
