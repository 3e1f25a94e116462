import pytest

from showdown import ProjectError, ShowdownError
from showdown.render.batches import find_backdrop
from showdown.runtime.offscreen import Offscreen

pytestmark = pytest.mark.usefixtures("opengl")

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
FILES = {
    "scenes/game.yaml": "size: [200, 100]",
    "assets/halves.svg": """<svg viewBox="0 0 200 100"><path d="M0 0h100v100H0" fill="red"/>
        <path d="M100 0h100v100H100" fill="#00f"/></svg>""",
    "assets/mirror.glsl": "vec4 effect(vec2 point) { return screen(vec2(SCREEN_SIZE.x - point.x, point.y)); }",
    "assets/disc.glsl": """
        uniform vec2 middle; uniform float radius;  // uniform int unused;
        vec4 effect(vec2 point) { return vec4(0, 1, 0, distance(point, middle) < radius); }
        """,
}
EFFECT = """
    type: Node2D
    children:
      - {name: Back, type: Sprite2D, texture: halves.svg, centered: false}
      - {name: Effect, type: ScreenEffect, %s}
      - {name: Over, type: ColorRect, size: [10, 10], color: black}
    """


def row(game, xs, y=50):
    image = game.screenshot()
    return [image.getpixel((x, y)) for x in xs]


def test_tiles_show_their_frames_with_a_top_where_the_air_is(load):
    scene = """
        type: TileMap
        texture: halves.svg
        hframes: 2
        tile_size: [50, 50]
        tiles: {"#": {frame: 0, top_frame: 1}, g: {color: lime}, o: {}}
        grid: "#go\\n#.#"
        """
    game = load(scene, FILES)
    assert row(game, [25, 75, 125], 25) == [BLUE, GREEN, BLACK]
    assert row(game, [25, 75, 125], 75) == [RED, BLACK, RED]


@pytest.mark.parametrize("scrolled", [0, 120, -4280, 1_000_120])
def test_a_parallax_layer_repeats_across_the_screen_and_is_copied_not_drawn(load, scrolled):
    scene = """
        type: Node2D
        children:
          - {name: Camera, type: Camera2D, position: [100, 50]}
          - name: Sky
            type: Parallax2D
            scroll_scale: [0.5, 0]
            repeat_size: [200, 0]
            children:
              - {name: Back, type: Sprite2D, texture: halves.svg, centered: false}
              - {name: Spot, type: ColorRect, position: [70, 0], size: [4, 100], color: lime}
        """
    game = load(scene, FILES)
    game.node("Camera").x += scrolled
    game.step()
    columns = [(x + scrolled // 2) % 200 for x in range(200)]
    assert row(game, range(200)) == [GREEN if 70 <= x < 74 else RED if x < 100 else BLUE for x in columns]
    assert find_backdrop(game.tree.service(Offscreen).renderer.frame, 200, 100) is not None


def test_quads_off_the_screen_are_not_sent(load):
    scene = f"""
        type: TileMap
        tile_size: [10, 100]
        tiles: {{"#": {{color: red}}}}
        grid: "{"#" * 1000}"
        children: [{{name: Camera, type: Camera2D, position: [5003, 50]}}]
        """
    game = load(scene, FILES)
    assert row(game, [0, 199]) == [RED, RED]
    assert len(game.tree.service(Offscreen).renderer.frame.quads) == 21


def test_an_effect_reads_what_is_below_it_and_leaves_what_is_above(load):
    game = load(EFFECT % "shader: mirror.glsl", FILES)
    assert row(game, [5, 50, 150, 195], 5) == [BLACK, BLUE, RED, RED]
    game.node("Effect").hide()
    assert row(game, [50]) == [RED]


def test_an_effect_takes_parameters_in_screen_units(load):
    game = load(EFFECT % "shader: disc.glsl, shader_parameters: {middle: [50, 20], radius: 10}", FILES)
    assert row(game, [45, 65], 20) == [GREEN, RED] and row(game, [45], 80) == [RED]
    game.node("Effect").set_shader_parameter("radius", 20)
    assert row(game, [65], 20) == [GREEN] and game.node("Effect").get_shader_parameter("radius") == 20
    with pytest.raises(ShowdownError, match="no uniform 'raduis'; did you mean 'radius'"):
        game.node("Effect").set_shader_parameter("raduis", 1)


@pytest.mark.parametrize(
    ("settings", "code", "message"),
    [
        ("shader: disc.glsl, shader_parameters: {middle: 1}", "", r"main.yaml:4:.*holds 2 numbers, not 1"),
        ("shader: bad.glsl", "void main() {}", "must define `vec4 effect"),
        ("shader: bad.glsl", "vec4 effect(vec2 p) {\n  return nothing;\n}", r"bad.glsl:2:\d+: `nothing' undeclared"),
    ],
)
def test_a_faulty_effect_names_its_file(load, settings, code, message):
    with pytest.raises(ProjectError, match=message):
        load(EFFECT % settings, FILES | {"assets/bad.glsl": code}).screenshot()
