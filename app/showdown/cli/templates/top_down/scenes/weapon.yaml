name: Weapon
script: weapon.py
flame: flames/spark.yaml
autostart: true
connect:
  timeout: .:fire
