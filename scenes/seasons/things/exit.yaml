name: Exit
scene: seasons/things/zone
script: seasons/things/exit.py
sprite: seasons/common/door.svg
