# One grid laid out as diamonds, and as hexagons.
name: Layouts
type: Node2D
children:
  - name: Isometric
    type: TileMap
    position: [145, 105]
    tile_size: [60, 32]
    tile_layout: {orientation: isometric}
    tiles:
      g: {texture: examples/diamond.svg, color: "#6BCB58"}
      w: {texture: examples/diamond.svg, color: "#3B86D1"}
      s: {texture: examples/diamond.svg, color: "#F2D9A6"}
    grid: &island |
      wwsgg
      wsggg
      wsggs
      wwssw
      wwwww
  - name: Hexagonal
    type: TileMap
    position: [370, 85]
    tile_size: [44, 50]
    tile_layout: {orientation: hexagonal, side_length: 26}
    tiles:
      g: {texture: examples/hexagon.svg, color: "#6BCB58"}
      w: {texture: examples/hexagon.svg, color: "#3B86D1"}
      s: {texture: examples/hexagon.svg, color: "#F2D9A6"}
    grid: *island
