title: Needle Jab
picture: art/needle.svg
cost: 1
damage: 5
