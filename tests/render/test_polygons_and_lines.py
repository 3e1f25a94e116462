import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Line2D, Path2D, Polygon2D, ProjectError, Vector2

pytestmark = pytest.mark.usefixtures("opengl")

ARROW = [[10, 10], [90, 50], [10, 90], [40, 50]]


@pytest.fixture
def draw(load):
    """A function that runs one node on a small black screen, and gives the game."""
    return lambda node: load(node, {"scenes/game.yaml": "size: [100, 100]"})


def cover(game):
    """How much of each pixel is lit, by row and then column."""
    return np.asarray(game.screenshot())[..., 0] / 255


@pytest.mark.parametrize("corners", [ARROW, ARROW[::-1], [*ARROW, ARROW[0]], [ARROW[0], *ARROW]])
def test_a_polygon_fills_its_inside_evenly_and_leaves_its_dent_however_its_corners_are_listed(draw, corners):
    lit = cover(draw(f"{{type: Polygon2D, polygon: {corners}, color: '#FFFFFF80'}}"))
    assert lit[50, 20] == lit[5, 50] == 0
    assert lit[44:56, 45:70] == pytest.approx(0.5, abs=0.01)
    assert lit.sum() == pytest.approx(0.5 * 2000, rel=0.01)


def test_slanting_edges_are_smooth_and_upright_ones_are_sharp_at_any_scale(draw):
    game = draw("{type: Polygon2D, position: [10, 10], scale: [80, 80], polygon: [[0, 0], [1, 0.25], [1, 1], [0, 1]]}")
    lit = cover(game)
    assert lit[50, 8:12].tolist() == [0, 0, 1, 1]
    assert lit[:, 40:44].sum(axis=0) == pytest.approx([72.375, 72.125, 71.875, 71.625], abs=0.05)


@pytest.mark.parametrize(
    ("line", "area"),
    [
        ("points: [[10, 50], [90, 50]]", 800),
        ("points: [[10, 10], [10, 10], [80, 10], [80, 90]]", 1500),
        ("points: [[20, 20], [80, 20], [80, 80], [20, 80]], closed: true", 2400),
        ("points: [[20, 20], [80, 80]]", 600 * math.sqrt(2)),
    ],
)
def test_a_line_covers_its_length_times_its_width_and_no_corner_twice(draw, line, area):
    lit = cover(draw(f"{{type: Line2D, width: 10, default_color: '#FFFFFF80', {line}}}"))
    assert lit.sum() == pytest.approx(area / 2, rel=0.01)
    assert lit.max() == pytest.approx(0.5, abs=0.01)


def test_a_hairpin_keeps_its_width_and_grows_no_spike(draw):
    lit = cover(draw("{type: Line2D, width: 10, points: [[10, 49], [60, 50], [10, 51]]}"))
    assert lit[46:54, 58].min() == 1 and not lit[:, 62:].any()


def test_a_trail_is_drawn_afresh_as_points_come_and_go(draw):
    game = draw("{type: Line2D, points: [[10, 50], [50, 50]]}")
    assert (cover(game)[50, 30], cover(game)[50, 70]) == (1, 0)
    game.root.add_point((90, 50))
    game.root.remove_point(0)
    assert (cover(game)[50, 30], cover(game)[50, 70], game.root.get_point_count()) == (0, 1, 2)
    assert game.root.get_rect() == (45, 45, 50, 10)


def test_a_shape_far_from_its_node_is_drawn_when_the_view_scrolls_to_it(draw):
    camera = "children: [{name: Eye, type: Camera2D, position: [5000, 0]}]"
    assert cover(draw(f"{{type: Polygon2D, polygon: [[4000, -900], [6000, -900], [5000, 900]], {camera}}}")).min() == 1


@pytest.mark.parametrize(("kind", "name"), [(Polygon2D, "polygon"), (Line2D, "points"), (Path2D, "points")])
def test_points_from_a_script_are_copied_from_any_list_or_array(kind, name):
    node, points = kind(), [(1, 2)]
    setattr(node, name, points)
    points.append((3, 4))
    assert getattr(node, name) == (Vector2(1, 2),)
    setattr(node, name, np.array(points))
    assert [point.y for point in getattr(node, name)] == [2, 4]


@given(st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), max_size=7), st.booleans())
def test_any_points_at_all_make_a_mesh_of_finite_numbers(points, closed):
    for node in (Polygon2D(polygon=points), Line2D(points=points, closed=closed)):
        for mesh in node.__drawing__(None).commands:
            assert np.isfinite(mesh.corners[mesh.triangles]).all() and abs(mesh.outward[mesh.edges]).max() <= 3


def test_too_many_corners_are_refused(draw):
    with pytest.raises(ProjectError, match=r"main.yaml:1:.*at most 10,000 corners"):
        draw(f"{{type: Polygon2D, polygon: [&p [0, 0]{', *p' * 10_000}]}}")
