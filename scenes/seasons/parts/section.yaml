name: Section
script: seasons/world/section.py
process_mode: disabled    # Until its Waker finds it near the screen.
z_index: -10    # Things are all above it, so that the tiles of every section draw in one run.
tile_size: [36, 36]
texture: seasons/lunch/tiles.svg
hframes: 8
occlusion_enabled: true
tiles:
  "#": {frame: 0, top_frame: 1}
  "=": {frame: 2, collision: one_way}
  "/": {frame: 3, collision: slope_up}
  "\\": {frame: 4, collision: slope_down}
  B: {frame: 5}
  R: {frame: 0}                        # A roof, with no top
  I: {frame: 6, data: {grip: 0.16}}    # Ice
  S: {frame: 6, data: {pace: 0.6}}     # Sand or mud
  "~": {frame: 7, collision: none, data: {deadly: true}}
  o: {collision: none}                 # The place's snack
children:
  - name: Waker
    type: VisibleOnScreenNotifier2D
    process_mode: pausable
    connect: {screen_entered: "..:set_awake(true)", screen_exited: "..:set_awake(false)"}
  - {name: Fringe, type: TileMap, position: [-18, -18], z_index: -1, tile_size: [36, 36],
     tiles: {"*": {frame: 0, collision: none}}}
