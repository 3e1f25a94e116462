title: Blue Comet
text: "Send a comet\nthrough the crowd."
icon: icons/comet.svg
node: Comets
adds: {flames: 1, damage: 1}
