# Files from other programs, in pixel art: `showdown --scene examples/files/tiled`.
title: Your own files
size: [160, 88]
pixel_art: true
background: "#4B4A73"
main: examples/files/tiled
