name: Zone
scene: seasons/things/item
script: seasons/things/zone.py
