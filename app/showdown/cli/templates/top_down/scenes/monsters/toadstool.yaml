name: Toadstool
scene: monsters/slime.yaml
texture: art/toadstool.svg
speed: 38
health: 3
