name: Live
scene: botfights/replay
live: true
