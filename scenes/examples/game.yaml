# One small scene for each feature: `showdown --scene examples/drawing`.
title: Showdown examples
size: [640, 360]
background: "#1B1834"
main: examples/drawing
