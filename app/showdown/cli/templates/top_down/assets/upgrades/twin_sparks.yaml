title: Twin Sparks
text: "Throw one more\nspark at a time."
icon: icons/sparks.svg
node: Sparks
adds: {flames: 1}
