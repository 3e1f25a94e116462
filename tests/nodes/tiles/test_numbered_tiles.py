import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor_files import picture_bytes
from showdown import ColorRect, Tile, TileLayout, TileMap
from showdown.render.frame import Frame

# Frame n is one shade of red, with a white pixel at its top left.
SHEET = np.zeros((4, 4 * 48, 3), np.uint8)
SHEET[:, :, 0] = np.arange(48).repeat(4) * 5
SHEET[0, ::4] = 255
FILES = {"assets/a.png": picture_bytes(SHEET), "scenes/game.yaml": "{size: [32, 32], pixel_art: true}"}


@pytest.fixture
def tiles(load, opengl):
    return lambda settings: load(
        f"{{type: TileMap, texture: a.png, hframes: 48, tile_size: [4, 4], {settings}}}", FILES
    )


def frames_shown(game, columns, rows):
    return (np.asarray(game.screenshot())[2::4, 2::4, 0] // 5)[:rows, :columns].tolist()


def is_solid(game, *point):
    game.step()
    return bool(game.root.get_world_2d().intersect_point(point))


def test_numbers_are_frames_and_only_listed_ones_collide(tiles):
    game = tiles('number_grid: "3, 4, .\\n-1 5h 6", numbered_tiles: {4: {frame: 9, data: {hot: true}}}')
    assert frames_shown(game, 3, 2) == [[3, 9, 0], [0, 5, 6]]
    assert (game.root.get_cell((1, 0)), game.root.get_tile((1, 0)).data) == (4, {"hot": True})
    assert (is_solid(game, 6, 2), is_solid(game, 2, 2)) == (True, False)
    game.root.set_cell((-1, -2), 4)
    assert is_solid(game, -2, -6) and game.root.get_used_cells(4) == [(-1, -2), (1, 0)]


@pytest.mark.parametrize(
    ("flips", "corner"),
    [((0, 0, 0), (0, 0)), ((1, 0, 0), (3, 0)), ((0, 1, 0), (0, 3)), ((1, 0, 1), (3, 0)), ((1, 1, 1), (3, 3))],
)
def test_a_picture_and_its_dented_polygon_flip_together(tiles, flips, corner):
    game = tiles("number_grid: '1', numbered_tiles: {1: {frame: 1, polygon: [[0, 0], [3, 0], [1, 1], [0, 3]]}}")
    game.root.set_cell_flips((0, 0), *flips)
    assert game.screenshot().getpixel(corner) == (255, 255, 255) and game.root.get_cell_flips((0, 0)) == flips
    across, down = (np.array(corner) > 0).tolist()
    assert is_solid(game, corner[0] + 0.5, corner[1] + 0.5) and not is_solid(game, 1.4 + 1.2 * across, 1.4 + 1.2 * down)


def test_autotiles_follow_their_neighbours(tiles):
    sides, blob = (f"tiles: {{x: {{autotile: {list(range(count))}}}}}" for count in (16, 47))
    game = tiles(f'{sides}, grid: "xxx\\n.x."')
    assert frames_shown(game, 3, 2) == [[2, 14, 8], [0, 1, 0]]
    game.root.set_cell((2, 0))
    assert frames_shown(game, 2, 1) == [[2, 12]]
    game = tiles(f'{blob}, grid: "xxx\\nxxx\\nxxx"')
    assert frames_shown(game, 3, 3)[1][1] == 46
    game.root.set_cell((0, 0))
    assert frames_shown(game, 3, 3)[1][1] == 33  # Its sum is 127.


def test_a_tile_shows_its_frames_in_turn(tiles):
    game = tiles("tiles: {x: {frames: [7, 8], fps: 20}}, grid: x")
    assert [(frames_shown(game, 1, 1), game.step(3))[0] for _ in range(3)] == [[[7]], [[8]], [[7]]]


def test_a_y_sorted_map_draws_each_row_among_its_children(tiles):
    game = tiles('y_sort_enabled: true, number_grid: "1\\n2\\n3"')
    box = game.root.add_child(ColorRect(color="#FA0000", size=(4, 40), centered=True, position=(2, 7)))
    assert frames_shown(game, 1, 3) == [[50], [50], [3]]
    box.y = 3
    assert frames_shown(game, 1, 3) == [[50], [2], [3]]
    game.root.y_sort_enabled = False
    assert frames_shown(game, 1, 3) == [[50]] * 3
    game.root.y_sort_enabled = True
    game.screenshot()
    game.root.free()
    assert game.screenshot().getbbox() is None


def test_only_what_is_in_view_of_a_large_map_is_made_into_quads(tiles, monkeypatch):
    game = tiles("position: [-2000, -2000]")
    game.root.number_grid = "\n".join(["1 2 " * 500] * 1000)
    monkeypatch.setattr("showdown.render.sight.on_screen", lambda quads, *_: quads)
    (frame := Frame(game.tree)).prepare(1)
    assert 64 <= len(frame.quads) < 600
    game.root.set_cell((901, 500), 7)
    game.root.x = -3600
    assert frames_shown(game, 3, 1) == [[1, 7, 1]]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.sampled_from(["orthogonal", "isometric", "staggered", "hexagonal"]), st.sampled_from("xy"),
    st.sampled_from(["odd", "even"]), st.tuples(*[st.integers(-9, 9)] * 2), st.integers(0, 5),
)  # fmt: skip
def test_a_point_just_inside_a_cells_corner_is_in_that_cell(orientation, axis, index, cell, corner):
    tile_map = TileMap(tile_size=(30, 20), tile_layout=TileLayout(orientation, axis, index, side_length=8))
    outline = tile_map.__lattice__.outline()
    point = tile_map.map_to_local(cell) + (outline[corner % len(outline)] - (15, 10)) * 0.95
    assert tile_map.local_to_map(point) == cell


def test_an_isometric_cell_collides_as_a_diamond(scene):
    game = scene(TileMap, tile_size=(40, 20), tile_layout=TileLayout("isometric"), tiles={"x": Tile()}, grid="x")
    assert is_solid(game, 20, 3) and not is_solid(game, 3, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("number_grid: |\n  1 2\n  3 4x", "main.yaml:4:5: expected a tile's number"),
        ("number_grid: '1'\ngrid: x\ntiles: {x: {}}", "either a `grid` or a `number_grid`"),
        ("texture: a.png\nsheet_margin: 2", "main.yaml:3:15: that margin and spacing leave no room"),
        ("tiles: {x: {autotile: [1, 2]}}", "autotile takes 16 frames"),
    ],
)
def test_a_faulty_map_is_refused(project, cli, text, message):
    project(FILES | {"scenes/main.yaml": f"type: TileMap\n{text}"})
    assert message in cli("check").err


def test_a_script_may_write_tiles_and_the_layout_as_a_scene_does(scene):
    game = scene(TileMap, tile_layout={"orientation": "isometric"}, numbered_tiles={1: {"frame": 4}}, number_grid="1")
    assert game.root.get_tile((0, 0)) == Tile(frame=4) and game.root.map_to_local((1, 0)) == (32, 32)
