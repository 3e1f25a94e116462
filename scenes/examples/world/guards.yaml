# Guards find their way to the hero, round the walls. The arrows run.
name: Castle
type: Node2D
children:
  - name: Walls
    scene: examples/world/halls.yaml
    children: [{name: Walkable, type: NavigationRegion2D}]
  - {name: Dusk, type: CanvasModulate, color: "#9A96BC"}
  - {name: Camera, type: Camera2D, position: [480, 224], zoom: [0.66, 0.66]}
  - {name: Hero, scene: examples/world/hero.yaml, position: [160, 335]}
  - {name: Guard1, scene: examples/world/guard.yaml, position: [880, 90]}
  - {name: Guard2, scene: examples/world/guard.yaml, position: [560, 60]}
  - {name: Guard3, scene: examples/world/guard.yaml, position: [780, 400]}
