title: Light Feet
text: "Run faster, and pull\nembers from further."
icon: icons/boot.svg
node: .
adds: {speed: 15, pull: 40}
limit: 2
