title: Big Flare
text: "Your ring of fire is\nwider and hotter."
icon: icons/flare.svg
node: Flare
adds: {size: 0.2, sight: 20, damage: 1}
limit: 4
