name: Dark
script: seasons/world/night.py
children:
  - {name: Shade, type: CanvasModulate, color: "#7478B4"}
  - {name: Lantern, type: PointLight2D, radius: 430, color: "#FFE9B8", energy: 0.75, shadow_enabled: true}
