name: Skeleton
scene: monsters/slime.yaml
texture: art/skeleton.svg
speed: 68
health: 1.5
