import math

import pytest
from pytest import approx

from showdown import (
    AnimatedSprite2D,
    Camera2D,
    Node2D,
    Parallax2D,
    Path2D,
    PathFollow2D,
    ProjectError,
    ShowdownError,
    SpriteAnimation,
    VisibleOnScreenNotifier2D,
)

MAP = """
    type: TileMap
    tile_size: [10, 20]
    tiles:
      "#": {color: red, data: {slippery: true}}
      o: {collision: none}
    grid: |
      ..o
      #.#
    """


def step(tree, ticks=1):
    for _ in range(ticks):
        tree.tick()


@pytest.mark.parametrize("text", [MAP, MAP.replace("\n", "\r\n"), MAP.replace("#.#", "# #  \t")])
def test_a_tile_map_reads_its_grid_however_it_was_saved(load, text):
    tiles = load(text).root
    assert tiles.grid == "..o\n#.#\n" and tiles.get_rect() == (0, 0, 30, 40)
    assert tiles.get_used_cells("#") == [(0, 1), (2, 1)] and tiles.get_tile((0, 1)).data == {"slippery": True}
    assert tiles.local_to_map((25, -1)) == (2, -1) and tiles.map_to_local((2, 1)) == (25, 30)
    assert [bool(tiles.get_world_2d().intersect_point((25, y))) for y in (10, 30)] == [False, True]


def test_changing_a_cell_changes_what_is_solid_at_once(load):
    game = load(MAP)
    tiles, changes = game.root, game.watch(game.root.changed)
    tiles.set_cell((4, 3), "#")
    tiles.set_cell((0, 1))
    assert tiles.grid == "..o\n..#\n\n....#\n" and len(changes) == 2
    assert [tiles.get_world_2d().intersect_point(point) for point in ((45, 70), (5, 30))] == [[tiles], []]
    with pytest.raises(ShowdownError, match="'x', which is not one of the `tiles`"):
        tiles.set_cell((0, 0), "x")
    with pytest.raises(ValueError, match="at most 16,000,000 cells"):
        tiles.set_cell((10**9, 0), "#")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAP.replace("#.#", "#?#"), r"main.yaml:8:4: the grid holds '\?'"),
        (MAP.replace("o: {", "oo: {"), "5:3: a tile is named by one character"),
        ("type: TileMap\ngrid: |\n  " + "#" * 100_000 + "\n  ." * 200, "at most 16,000,000 cells"),
        ("type: Node\nchildren: [{name: F, type: PathFollow2D}]", "child of a Path2D"),
        ("type: AnimatedSprite2D\nautoplay: rnu\nanimations: {run: {frames: [0]}}", "did you mean 'run'"),
        ("type: AnimatedSprite2D\nanimations: {run: {frames: []}}", "at least one frame"),
        ("type: Parallax2D\nrepeat_size: [1, 0]", "at least 16"),
    ],
)
def test_a_faulty_level_is_refused_at_its_line(load, text, message):
    with pytest.raises(ProjectError, match=message):
        load(text)


def test_a_camera_stops_at_its_limits_whatever_its_zoom(tree):
    camera = tree.root.add_child(Camera2D(position=(-50, 9000), limit_left=0, limit_top=0, limit_bottom=300))
    assert camera.get_screen_center_position() == (480, 150)
    camera.zoom = camera.zoom * 2
    assert camera.get_screen_center_position() == (240, 165)


def test_a_camera_waits_in_its_dead_zone_and_then_eases_after_its_target(tree):
    camera = tree.root.add_child(Camera2D(dead_zone=(50, 0), position_smoothing_enabled=True))
    step(tree)
    camera.x = 40
    step(tree, 10)
    assert camera.get_screen_center_position() == (0, 0)
    camera.x = 150
    step(tree, 12)
    assert camera.get_screen_center_position().x == approx(100 * (1 - math.exp(-1)))
    camera.reset_smoothing()
    assert camera.get_screen_transform().origin == tree.size / 2


def test_parallax_moves_by_its_share_of_the_scroll_in_the_same_tick(tree):
    place = tree.root.add_child(Node2D(y=5000))
    layer = place.add_child(Parallax2D(scroll_scale=(0.25, 0), autoscroll=(60, 0)))
    camera = place.add_child(Camera2D(position=(480, 270)))
    camera.position += (400, 77)
    step(tree)
    assert layer.get_screen_transform().origin == approx((-99, 0))


def test_a_notifier_follows_the_camera_and_its_own_visibility(tree):
    camera = tree.root.add_child(Camera2D())
    notifier, heard = tree.root.add_child(VisibleOnScreenNotifier2D(x=495)), []
    notifier.screen_entered.connect(lambda: heard.append("in"))
    notifier.screen_exited.connect(lambda: heard.append("out"))
    for change in (lambda: None, lambda: setattr(camera, "x", 6), lambda: None, notifier.hide):
        change()
        step(tree)
        heard.append(notifier.is_on_screen())
    assert heard == [False, "in", True, True, "out", False]


def test_an_animated_sprite_loops_or_finishes(tree):
    animations = {"run": SpriteAnimation((4, 5, 6), fps=30), "fall": SpriteAnimation((1, 2), fps=60, loop=False)}
    sprite, frames, ends = tree.root.add_child(AnimatedSprite2D(animations=animations, autoplay="run")), [], []
    sprite.animation_finished.connect(lambda: ends.append(tree.ticks))
    for name in ["run"] * 7 + ["fall"] * 2:
        sprite.play(name)
        frames.append(sprite.frame)
        step(tree)
    step(tree, 5)
    assert frames == [4, 4, 5, 5, 6, 6, 4, 1, 2] and ends == [9] and sprite.frame == 2 and not sprite.is_playing()
    with pytest.raises(ShowdownError, match="no animation 'rum'; did you mean 'run'"):
        sprite.play("rum")


def test_a_follower_rides_its_path_and_wraps_or_stops(tree):
    path = tree.root.add_child(Path2D(points=((0, 0), (30, 0), (30, 0), (30, 40)), closed=True))
    rider = path.add_child(PathFollow2D(progress_ratio=0.5))
    assert (path.get_length(), rider.position, rider.rotation_degrees) == (120, (30, 30), 90)
    rider.progress += 70
    assert rider.position == approx((10, 0))
    rider.loop, path.closed, rider.progress = False, False, 500
    assert rider.position == (30, 40) and rider.progress_ratio == 1


def test_a_smooth_path_passes_through_its_points_without_corners(tree):
    corners = ((100, 0), (0, 100), (-100, 0), (0, -100))
    path = Path2D(points=corners, closed=True, smooth=True)
    assert [path.sample(path.get_length() * n / 4) for n in range(4)] == [approx(c, abs=1e-6) for c in corners]
    assert path.sample(path.get_length() / 8).length() > 85
    assert Path2D().sample(5) == (0, 0)
