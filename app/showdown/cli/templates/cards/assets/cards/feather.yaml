title: Light Feet
picture: art/feather.svg
cost: 0
block: 2
draw: 1
