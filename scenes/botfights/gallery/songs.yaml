name: Gallery
scene: botfights/gallery/sprites
kind: songs
