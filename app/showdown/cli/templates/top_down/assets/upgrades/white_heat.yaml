title: White Heat
text: "Sparks burn hotter,\nand pass through."
icon: icons/heat.svg
node: Sparks
adds: {damage: 1, hits: 1}
