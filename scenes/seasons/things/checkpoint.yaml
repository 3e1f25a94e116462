name: Checkpoint
scene: seasons/things/zone
script: seasons/things/checkpoint.py
size: [1, 6]
sprite: seasons/common/flag.svg
overrides:
  Look: {hframes: 2}
