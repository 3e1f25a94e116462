title: Button Shield
picture: art/button.svg
cost: 1
block: 5
