title: Hot Pepper
picture: art/chili.svg
cost: 1
strength: 2
