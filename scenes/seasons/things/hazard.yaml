name: Hazard
scene: seasons/things/item
script: seasons/things/hazard.py
groups: [hazards]
z_index: 5
