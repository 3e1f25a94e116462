title: Quick Wick
text: "Throw sparks\nmore often."
icon: icons/hourglass.svg
node: Sparks
adds: {wait_time: -0.15}
limit: 3
