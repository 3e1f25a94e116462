title: Teacup Fort
picture: art/teacup.svg
cost: 2
block: 14
