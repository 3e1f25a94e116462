import pytest
from pytest import approx

from render.swatches import BLACK, BLUE, FILES, LIME, RED, WHITE, colors

pytestmark = pytest.mark.usefixtures("opengl")

MASK = """
type: ColorRect
size: [100, 100]
corner_radius: 50
color: blue
clip_children: %s
children:
  - {name: Band, type: ColorRect, position: [-50, 0], size: [300, 50], color: red, %s}
"""


@pytest.mark.parametrize(("mode", "below"), [("only", BLACK), ("and_draw", BLUE)])
@pytest.mark.parametrize(("more", "band"), [("z_index: 5", RED), ("shader: swap.glsl", LIME)])
def test_children_show_only_on_their_parent(load, mode, below, more, band):
    game = load(MASK % (mode, more), FILES)
    assert colors(game, (50, 20), (5, 5), (150, 20), (50, 80)) == [band, BLACK, BLACK, below]
    game.root.clip_children = "disabled"
    assert colors(game, (150, 20)) == [band]


def test_masks_nest(load):
    inner = "clip_children: only, children: [{name: Pole, type: ColorRect, size: [100, 100]}]"
    assert colors(load(MASK % ("only", inner), FILES), (40, 20), (60, 20), (40, 80), (5, 5)) == [WHITE, *[BLACK] * 3]


def test_a_polygon_repeats_its_texture_or_maps_it_by_corners_and_takes_a_shader(load):
    game = load("type: Polygon2D\npolygon: [[0, 0], [80, 0], [80, 80], [0, 80]]\ntexture: halves.svg", FILES)
    assert colors(game, (50, 5), (50, 15), (50, 45), (90, 5)) == [RED, BLUE, RED, BLACK]
    game.root.uv, game.root.shader = [(0, 0), (20, 0), (20, 20), (0, 20)], "swap.glsl"
    assert colors(game, (50, 15), (50, 45)) == [LIME, BLUE]


def test_a_line_shades_and_narrows_along_its_length(load):
    line = "points: [[0, 50], [200, 50]]\nwidth: 40\ngradient: [red, lime, blue]\nwidth_curve: [1, 1, 0]"
    game = load(f"type: Line2D\n{line}", FILES)
    assert colors(game, (50, 50), (100, 67), (150, 67)) == [approx((127, 128, 0), abs=3), approx(LIME, abs=3), BLACK]
    game.root.gradient, game.root.texture, game.root.closed = (), "halves.svg", False
    assert colors(game, (50, 40), (50, 60)) == [RED, BLUE]


def test_particles_start_on_their_shape_and_go_through_their_sheet_and_curves(load):
    still = "speed: [0, 0]\nsize: [10, 10]\nfade_out: 0\namount: 30\nemitting: true\none_shot: true"
    shape = "emission_shape: points\nemission_points: [[50, 50], [150, 50]]"
    game = load(f"type: Particles2D\n{still}\n{shape}\ntexture: halves.svg\nvframes: 2\nscale_curve: [1, 5]", FILES)
    assert colors(game, (50, 50), (150, 50), (100, 50), (62, 50)) == [RED, RED, BLACK, BLACK]
    game.run_for(0.6)
    assert colors(game, (62, 50)) == [BLUE]


@pytest.mark.parametrize("side", [500, 3000, 6000])
def test_a_huge_disc_looks_the_same_upside_down(load, side):
    disc = f"type: ColorRect\ncentered: true\nsize: [{side}, {side}]\ncorner_radius: {side}"
    game = load(f"{disc}\nposition: [100, {side / 2 + 50}]\nrotation_degrees: 180", FILES)
    assert colors(game, (100, 45), (100, 55)) == [BLACK, WHITE]
