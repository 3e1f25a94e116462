name: Boss
scene: seasons/things/exit
size: [6.5, 7]
sprite: seasons/lunch/boss.svg
breathes: true
