name: Room
scene: seasons/parts/place
script: seasons/world/room.py
reverb: 0.55
