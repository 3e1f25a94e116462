# One MultiSprite2D draws 3,000 slimes, and numpy moves them all at once.
name: Swarm
script: examples/swarm.py
texture: examples/slime.svg
size: [12, 11]
position: [320, 180]
count: 3000
