import math

import numpy as np
import pytest

from showdown import Color, ColorRect, Node2D, ScriptError, ShowdownError, Texture
from showdown.runtime.offscreen import screenshot

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
QUARTERS = Texture(np.array([[RED, GREEN], [BLUE, WHITE]], np.uint8))

pytestmark = pytest.mark.usefixtures("opengl")


class Sketch(Node2D):
    draws: int = 0

    def _draw(self):
        self.draws += 1
        self.sketch(self)

    def sketch(self, pen):
        pen.draw_rect((0, 0, 10, 10), "red")


@pytest.fixture
def drawn(scene, project):
    def draw(sketch, **properties):
        node = Sketch(texture_filter="nearest", **properties)
        node.sketch = sketch
        return scene(node, project=project({"scenes/game.yaml": "size: [100, 100]"})).screenshot()

    return draw


def lit_box(image):
    return image.convert("L").point(lambda level: 255 * (level > 128)).getbbox()


@pytest.mark.parametrize(
    ("sketch", "box", "dark"),
    [
        (lambda pen: pen.draw_rect((10, 20, 30, 40), "white"), (10, 20, 40, 60), None),
        (lambda pen: pen.draw_rect(((40, 60), (-30, -40)), (1, 1, 1)), (10, 20, 40, 60), None),
        (lambda pen: pen.draw_rect((10, 20, 30, 40), "white", False, 4), (8, 18, 42, 62), (25, 40)),
        (lambda pen: pen.draw_rect((10, 20, 30, 40), "white", False), (10, 20, 40, 60), (11, 40)),
        (lambda pen: pen.draw_circle((50, 40), 20, "#FFF"), (30, 20, 70, 60), (33, 23)),
        (lambda pen: pen.draw_circle((50, 40), 20, "white", False, 4), (28, 18, 72, 62), (50, 40)),
        (lambda pen: pen.draw_arc((50, 50), 30, 0, math.pi / 2, 64, "white", 4), (50, 50, 82, 82), (60, 60)),
        (lambda pen: pen.draw_line((10, 50), (90, 50), "white", 6), (10, 47, 90, 53), None),
        (lambda pen: pen.draw_line((50, 90), (50, 10), "white", 2), (49, 10, 51, 90), None),
        (lambda pen: pen.draw_polyline([(10, 10), (50, 10), (50, 50)], "white", 4), (10, 8, 52, 50), (30, 30)),
        (
            lambda pen: pen.draw_colored_polygon([(10, 10), (60, 10), (60, 60), (35, 20), (10, 60)], "white"),
            (10, 10, 60, 59),
            (35, 40),
        ),
    ],
)
def test_each_shape_covers_what_its_arguments_say(drawn, sketch, box, dark):
    image = drawn(sketch)
    assert lit_box(image) == pytest.approx(box, abs=1 if dark else 0)
    assert dark is None or image.getpixel(dark) == BLACK


def test_later_calls_draw_over_earlier_ones_of_any_kind(drawn):
    def sketch(pen):
        pen.draw_colored_polygon([(0, 0), (90, 0), (90, 90), (0, 90)], "red")
        pen.draw_rect((-30, -30, 60, 60), "lime")
        pen.draw_copies([(30, 30)])
        pen.draw_rect((0, 0, 30, 30), "blue")

    image = drawn(sketch)
    assert [image.getpixel((at, at)) for at in (15, 45, 75)] == [BLUE, GREEN, RED]


def test_pictures_are_placed_cut_flipped_and_tinted(drawn):
    def sketch(pen):
        pen.draw_texture(QUARTERS, (4, 6))
        pen.draw_texture_rect_region(QUARTERS, (20, 0, 20, 20), (1, 1, 1, 1), "yellow")
        pen.draw_texture_rect_region(QUARTERS, (50, 0, -20, 20), (0, 0, 2, 1))
        pen.draw_texture_rect_region(QUARTERS, (0, 50, 30, 20), (0.5, 1, 1.5, 1))

    points = [(4, 6), (5, 7), (30, 10), (55, 10), (65, 10), (8, 60), (12, 60)]
    assert list(map(drawn(sketch).getpixel, points)) == [RED, WHITE, (255, 255, 0), GREEN, RED, BLUE, WHITE]


def test_text_sits_on_its_baseline_and_aligns_in_its_width(drawn):
    left = lit_box(drawn(lambda pen: pen.draw_string(None, (10, 60), "HH", font_size=20)))
    right = lit_box(drawn(lambda pen: pen.draw_string(None, (10, 60), "HH", "right", 80, 20)))
    assert (left[0], left[3], right[2]) == pytest.approx((11, 60, 89), abs=1)


@pytest.mark.parametrize(
    "shape",
    [
        lambda pen: pen.draw_rect((5, 0, 10, 10), "white"),
        lambda pen: pen.draw_circle((10, 5), 5, "white"),
        lambda pen: pen.draw_line((5, 2), (15, 8), "white", 4),
        lambda pen: pen.draw_colored_polygon([(5, 0), (15, 0), (15, 10)], "white"),
        lambda pen: pen.draw_texture_rect_region(QUARTERS, (5, 0, 10, 10), (0, 0, 2, 2)),
    ],
)
@pytest.mark.parametrize("scale", [(2, 2), (-2, 2), (3, 1.5)])
def test_a_transform_does_what_the_nodes_own_would(drawn, shape, scale):
    def moved(pen):
        pen.draw_set_transform((50, 50), 0.7, scale)
        shape(pen)

    own = np.asarray(drawn(shape, position=(50, 50), rotation=0.7, scale=scale), int)
    assert own.sum() > 20_000 and (abs(np.asarray(drawn(moved)) - own) > 128).sum() < 10


def test_draw_runs_once_until_it_is_asked_for_again_whether_or_not_anything_is_shown(scene):
    game = scene(Sketch)
    game.step(3)
    game.screenshot(scale=0.2), game.screenshot(scale=0.3)
    assert game.root.draws == 1
    game.root.queue_redraw(), game.root.queue_redraw()
    game.step(3)
    assert game.root.draws == 2


def test_a_hidden_node_draws_when_it_is_shown(scene):
    game = scene(Sketch, visible=False)
    game.step()
    assert game.root.draws == 0
    game.root.show()
    game.step()
    assert game.root.draws == 1


def test_a_script_draws_over_its_type_without_calling_super(scene):
    class Badge(ColorRect):
        def _draw(self):
            self.draw_circle((20, 20), 5, "red")

    image = scene(Badge, size=(40, 40), color=Color(0, 0, 1)).screenshot()
    assert (image.getpixel((20, 20)), image.getpixel((5, 5))) == (RED, BLUE)


def test_drawing_outside_draw_says_what_to_do(scene):
    with pytest.raises(ShowdownError, match="queue_redraw"):
        scene(Sketch).root.draw_circle((0, 0), 5, "red")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('draw_rect((0, 0, 5, 5), "gren")', "did you mean 'green'"),
        ('draw_texture("none.png", (0, 0))', "no asset 'none.png'"),
        ('draw_string(None, (0, 0), "a", "middle")', "alignment is one of"),
        ('draw_polyline([(0, 0), (1e999, 0)], "red")', "not finite"),
        ("draw_copies([(0, 0)])", "must follow"),
    ],
)
def test_a_bad_call_is_reported_at_its_line_with_no_window(load, call, message):
    script = f"from showdown import Node2D\nclass A(Node2D):\n    def _draw(self):\n        self.{call}"
    with pytest.raises(ScriptError, match=rf"a\.py:4: .*{message}"):
        load("script: a.py", {"scripts/a.py": script})


def test_a_reload_adds_changes_and_removes_draw(desk):
    plain = "from showdown import Node2D\nclass A(Node2D):\n    pass\n"
    live = desk({"scenes/main.yaml": "script: a.py", "scripts/a.py": plain})
    seen = []
    for color in ("red", "blue", None):
        draw = f"    def _draw(self): self.draw_rect((0, 0, 50, 50), {color!r})\n" if color else ""
        live.save({"scripts/a.py": plain + draw})
        seen.append(screenshot(live.tree, 0.2).getpixel((2, 2)))
    assert seen == [RED, BLUE, BLACK]
