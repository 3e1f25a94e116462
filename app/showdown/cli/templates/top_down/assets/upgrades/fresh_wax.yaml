title: Fresh Wax
text: "Gain two\nmore hearts."
icon: icons/heart.svg
node: .
adds: {hearts: 2}
limit: 2
