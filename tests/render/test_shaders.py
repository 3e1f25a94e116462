import io
import re

import PIL.Image
import pytest

from showdown import ProjectError, ShowdownError
from showdown.render.batches import find_batches
from showdown.runtime.offscreen import Offscreen, screenshot

pytestmark = pytest.mark.usefixtures("opengl")


def png(*pixels):
    image = PIL.Image.new("RGBA", (len(pixels), 1))
    image.putdata(pixels)
    image.save(file := io.BytesIO(), "png")
    return file.getvalue()


FILES = {
    "scenes/game.yaml": "size: [100, 100]",
    "assets/two.png": png((255, 0, 0, 255), (0, 0, 255, 128)),
    "assets/green.png": png((0, 255, 0, 255)),
}
SPRITE = "type: Sprite2D, texture: two.png, texture_filter: nearest, size: [100, 100], centered: false"
BOX = "type: ColorRect, size: [100, 100]"


def shader(body, above=""):
    return {**FILES, "assets/a.glsl": f"{above}\nvec4 fragment(vec2 uv, vec4 color) {{\n    {body}\n}}\n".encode()}


def halves(game):
    image = game.screenshot()
    return [*image.getpixel((25, 50)), *image.getpixel((75, 50))]


@pytest.mark.parametrize(
    ("node", "body", "expected"),
    [
        (SPRITE, "return color;", [255, 0, 0, 0, 0, 128]),
        (SPRITE, "return vec4(color.rgb, 1.0);", [255, 0, 0, 0, 0, 255]),
        (SPRITE, "return texture(TEXTURE, uv + TEXTURE_PIXEL_SIZE * vec2(-1, 0));", [255, 0, 0, 255, 0, 0]),
        (SPRITE + ", flip_h: true", "return texture(TEXTURE, uv);", [0, 0, 128, 255, 0, 0]),
        (SPRITE + ", hframes: 2", "return vec4(uv, color.r, 1.0);", [65, 129, 255, 192, 129, 255]),
        (SPRITE + ", alpha: 0.5", "return vec4(1.0);", [128] * 6),
        (BOX, "return vec4(uv.x, 0.0, TIME, 1.0);", [65, 0, 128, 192, 0, 128]),
        (
            "type: Polygon2D, polygon: [[0, 0], [100, 0], [100, 100], [0, 100]]",
            "return vec4(uv, 0, 1);",
            [65, 129, 0, 192, 129, 0],
        ),
        (SPRITE.replace("Sprite2D", "MultiSprite2D") + ", count: 1", "return color.grba;", [0, 255, 0, 0, 0, 128]),
    ],
)
def test_a_shader_colours_what_its_node_draws_in_straight_alpha(load, node, body, expected):
    game = load(f"{{{node}, shader: a.glsl}}", shader(body))
    game.step(30)
    assert halves(game) == pytest.approx(expected, abs=2)


def test_uniforms_of_every_type_take_parameters_and_defaults(load):
    above = """uniform vec3 point, color = vec3(0.0, 0.0, 1.0); // The engine's shaders use such names too.
        uniform int count; uniform bool on; uniform sampler2D world;"""
    files = shader(
        "return uv.x < 0.5 ? vec4(point + tint(), 1) : texture(world, uv) * float(count) / 2.0;",
        above + "vec3 tint() { return on ? color : vec3(0); }",
    )
    game = load(
        f"{{{BOX}, shader: a.glsl, shader_parameters: {{point: red, on: true, count: 2, world: green.png}}}}", files
    )
    assert halves(game) == [255, 0, 255, 0, 255, 0]
    game.root.set_shader_parameter("on", False)
    game.root.shader_parameters["count"] = 0
    assert halves(game) == [255, 0, 0, 0, 0, 0]


def test_nodes_that_share_a_shader_are_one_batch_whatever_their_parameters(load):
    boxes = (
        f"{{name: B{n}, {BOX}, x: {n}, shader: a.glsl, shader_parameters: {{red: {n / 100}}}}}" for n in range(100)
    )
    game = load(
        f"{{type: Node2D, children: [{', '.join(boxes)}]}}", shader("return vec4(red, 0, 0, 1);", "uniform float red;")
    )
    assert halves(game) == pytest.approx([64, 0, 0, 191, 0, 0], abs=1)
    assert [batch.length for batch in find_batches(game.tree.service(Offscreen).renderer.frame, 0, 1)] == [100]


def test_a_parameter_can_be_tweened_and_is_dumped(load):
    game = load(f"{{{BOX}, shader: a.glsl}}", shader("return vec4(red, 0, 0, 1);", "uniform float red;"))
    game.root.set_shader_parameter("red", 0)
    game.root.create_tween().tween_property(game.root, "shader_parameters:red", 1, 1)
    game.step(30)
    dumped = game.dump()["nodes"]["/root/main"]
    assert halves(game)[0] == pytest.approx(128, abs=1)
    assert dumped["shader_parameters"] == pytest.approx({"red": 0.5})
    assert dumped["shader"] == "a.glsl" and game.root.get_shader_parameter("red") == pytest.approx(0.5)
    with pytest.raises(ShowdownError, match="did you mean 'red'"):
        game.root.set_shader_parameter("redd", 1)


def test_a_compile_error_gives_the_files_own_line(load):
    with pytest.raises(ProjectError, match=r"a\.glsl:5:.*nothing"):
        load(f"{{{BOX}, shader: a.glsl}}", shader("return nothing;", "/* two\nlines */\nuniform float a;")).screenshot()


@pytest.mark.parametrize(
    ("node", "above", "message"),
    [
        (
            f"{BOX},\n shader_parameters: {{amont: 1}}",
            "uniform float amount;",
            "main.yaml:2:22: .*did you mean 'amount'",
        ),
        (f"{BOX}, shader_parameters: {{t: no.png}}", "uniform sampler2D t;", "no asset 'no.png'"),
        (BOX, "\nuniform vec4 tint : source_color;", "a.glsl:2:1: write `uniform vec4 tint;`"),
        (BOX, "uniform mat4 turn;", "a.glsl:1:1: a uniform is a"),
        ("type: ScreenEffect", "", "a ScreenEffect's must define"),
    ],
)
def test_check_finds_what_it_can_without_compiling(project, cli, node, above, message):
    project({"scenes/main.yaml": f"{{{node}, shader: a.glsl}}", **shader("return color;", above)})
    assert re.search(message, cli("check").err)


def test_a_saved_shader_shows_at_once(desk):
    live = desk({"scenes/main.yaml": f"{{{BOX}, shader: a.glsl}}", **shader("return vec4(1, 0, 0, 1);")})
    assert screenshot(live.tree).getpixel((5, 5)) == (255, 0, 0)
    live.edit("assets/a.glsl", "1, 0, 0", "0, 1, 0")
    assert screenshot(live.tree).getpixel((5, 5)) == (0, 255, 0)


def test_multiply_darkens_what_is_behind_by_its_alpha(load):
    shade = "type: ColorRect, size: [50, 100], blend_mode: multiply"
    shades = f"{{name: A, {shade}, color: '#FF8000'}}, {{name: B, {shade}, x: 50, color: '#00000080'}}"
    game = load(f"{{{BOX}, color: '#C8C8C8', children: [{shades}]}}", FILES)
    assert halves(game) == pytest.approx([200, 100, 0, 100, 100, 100], abs=1)
