name: Spring
scene: seasons/things/zone
script: seasons/things/spring.py
size: [1.3, 0.6]
sprite: seasons/common/spring.svg
