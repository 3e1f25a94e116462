title: Safety Pin
picture: art/pin.svg
cost: 1
damage: 4
block: 4
