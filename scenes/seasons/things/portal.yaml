name: Portal
scene: seasons/things/zone
script: seasons/things/portal.py
groups: [secrets]
size: [1.2, 1.5]
sprite: seasons/lunch/portal.svg
children:
  - {name: Glimmer, type: Particles2D, y: -20, emission_size: [56, 30], amount: 1, interval: 0.2, spread_degrees: 15,
     speed: [25, 55], texture: seasons/common/spark.svg, size: [10, 18], fade_in: 0.2, colors: ["#FFE04A", "#FF9BD0"]}
