name: Wind
scene: seasons/things/zone
script: seasons/things/wind.py
size: [10, 6]
children:
  - {name: Streaks, type: Particles2D, emitting: true, preprocess: true, local_coords: true, interval: 0.08,
     lifetime: 0.6, direction_degrees: 0, spread_degrees: 0, texture: seasons/common/streak.svg, size: [30, 64],
     fade_in: 0.3, fade_out: 0.4, colors: ["#FFFFFFE0", "#8FC8F0E0"]}
