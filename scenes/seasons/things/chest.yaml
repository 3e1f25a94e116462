name: Chest
scene: seasons/things/zone
script: seasons/things/chest.py
groups: [secrets]
size: [1.6, 1.2]
sprite: seasons/common/chest.svg
overrides:
  Look: {hframes: 2}
children:
  - {name: Coins, type: Particles2D, y: -30, amount: 30, lifetime: 1.1, spread_degrees: 28, speed: [300, 560],
     gravity: [0, 1000], size: [9, 14], colors: ["#FFE04A", "#FFB52E"]}
