name: Ambush
scene: seasons/things/zone
script: seasons/things/ambush.py
groups: [ambushes]
size: [3.4, 3]
sprite: seasons/lunch/ambush.svg
overrides:
  Look: {hframes: 2}
