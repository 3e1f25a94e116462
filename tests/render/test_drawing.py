import io

import numpy as np
import PIL.Image
import pytest

from showdown import ColorRect, Node2D, Sprite2D
from showdown.canvas.canvas import Canvas
from showdown.canvas.canvas_node import item_of
from showdown.render.frame import Frame
from showdown.render.letterbox import Letterbox
from showdown.runtime.pacer import Pacer

RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)


def png(rows):
    file = io.BytesIO()
    PIL.Image.fromarray(np.array(rows, np.uint8)).save(file, "png")
    return file.getvalue()


FILES = {
    "scenes/game.yaml": "size: [100, 100]",
    "assets/sheet.png": png([[RED, GREEN, BLUE]]),
    "assets/noise.png": png(np.random.default_rng(0).integers(0, 255, (120, 120, 3))),
    "assets/halves.svg": '<svg viewBox="0 0 20 20"><path d="M0 0H10V20H0Z" fill="red"/>'
    '<path d="M10 0H20V20H10Z" fill="blue"/></svg>',
}


@pytest.fixture
def draw(load, opengl):
    return lambda *children: load(f"{{type: Node2D, children: [{', '.join(children)}]}}", FILES)


def box(name, color, extra=""):
    return f"{{name: {name}, type: ColorRect, size: [100, 100], color: {color}, {extra}}}"


def pixels(game, *points, scale=1):
    image = game.screenshot(scale=scale)
    return [image.getpixel(point) for point in points]


def test_draw_order_is_layer_then_z_then_tree_order(draw):
    game = draw(
        f"{{name: Layer, type: CanvasLayer, children: [{box('Top', 'white', 'x: 75, z_index: -9')}]}}",
        f"{{name: Up, type: Node2D, z_index: 1, children: [{box('Sum', 'blue', 'x: 50, z_index: 1')}]}}",
        box("First", "red", "z_index: 1"),
        box("Second", "lime", "x: 25, z_index: 1"),
    )
    points = [(x, 50) for x in (10, 35, 60, 85)]
    assert pixels(game, *points) == [RED, GREEN, BLUE, WHITE]
    game.root.move_child(game.node("Second"), 0)
    game.node("Up/Sum").z_as_relative = False
    game.node("Layer").layer = -1
    assert pixels(game, *points) == [RED] * 4


def test_colour_and_visibility_are_inherited_and_additive_light_adds(draw):
    inner = box("In", "white")
    game = draw(
        f"{{name: Tint, type: Node2D, modulate: [1, 0, 0, 0.5], children: [{inner}]}}",
        box("Light", "blue", "blend_mode: add, y: 50"),
    )
    assert np.allclose(pixels(game, (5, 5), (5, 95)), [(128, 0, 0), (128, 0, 255)], atol=1)
    game.node("Tint").hide()
    game.node("Light").free()
    assert pixels(game, (5, 5), (5, 95)) == [BLACK, BLACK]


def test_a_sheets_frames_do_not_bleed_into_each_other(draw):
    game = draw("{name: S, type: Sprite2D, texture: sheet.png, hframes: 3, frame: 1, size: [200, 200]}")
    assert game.screenshot().getcolors() == [(100 * 100, GREEN)]
    game.node("S").frame = 2
    assert game.screenshot().getcolors() == [(100 * 100, BLUE)]


def test_sprites_flip_and_turn_clockwise(draw):
    game = draw("{name: S, type: Sprite2D, texture: halves.svg, position: [50, 50]}")
    assert pixels(game, (45, 50), (55, 50), (65, 50)) == [RED, BLUE, BLACK]
    game.node("S").flip_h = True
    game.node("S").rotation_degrees = 90
    assert pixels(game, (50, 45), (50, 55)) == [BLUE, RED]


@pytest.mark.parametrize(("display", "node"), [(4, 1), (1, 4)])
def test_svg_stays_sharp_when_enlarged(draw, display, node):
    game = draw(f"{{name: S, type: Sprite2D, texture: halves.svg, position: [50, 50], scale: [{node}, {node}]}}")
    middle = 50 * display
    assert pixels(game, (middle - 1, middle), (middle, middle), scale=display) == [RED, BLUE]


def test_boxes_have_gradients_round_corners_and_borders(draw):
    game = draw(box("B", "red", "gradient_color: blue, corner_radius: 30, border_width: 5"))
    corner, border, top, bottom = pixels(game, (2, 2), (50, 2), (50, 10), (50, 90))
    assert (corner, border) == (BLACK, WHITE)
    assert top[0] > 220 > 35 > top[2] and bottom[2] > 220


def test_a_progress_bar_fills_from_the_left(draw):
    game = draw("{name: P, type: ProgressBar, size: [100, 100], value: 30, color: blue, fill_color: red}")
    assert pixels(game, (29, 50), (30, 50)) == [RED, BLUE]


def test_text_is_drawn_where_it_is_measured(draw):
    game = draw(
        "{name: L, type: Label, text: HAH, font_size: 30, position: [10, 20], outline_size: 2, outline_color: red}"
    )
    image, rect = game.screenshot(), game.node("L").get_text_rect()
    left, top, right, bottom = image.getbbox()
    assert (left, right) == pytest.approx((10 + rect.x, 10 + rect.end.x), abs=2.5)
    assert 20 <= top < bottom <= 20 + rect.height
    assert {RED, WHITE} <= {colour for _, colour in image.getcolors(9999)}


def test_draw_calls_do_not_grow_with_the_number_of_nodes(draw, monkeypatch):
    game = draw()
    for number in range(300):
        game.root.add_child(Sprite2D(texture="sheet.png", blend_mode="add") if number % 2 else ColorRect())
    game.screenshot()
    from pyglet import gl

    calls = []
    monkeypatch.setattr(gl, "glDrawArraysInstanced", lambda *arguments: calls.append(arguments[-1]))
    game.screenshot()
    assert calls == [300]


@pytest.mark.parametrize("change", [{}, {"x": 57, "y": 44}, {"x": 75}, {"flip_h": True}, {"modulate": "grey"}])
def test_a_backdrop_that_is_copied_looks_as_it_would_drawn(draw, change, monkeypatch):
    game = draw(
        "{name: S, type: Sprite2D, texture: noise.png, position: [50, 50]}", box("B", "red", "alpha: 0.5, y: 50")
    )
    for name, value in change.items():
        setattr(game.node("S"), name, value)
    copied = game.screenshot()
    monkeypatch.setattr("showdown.render.renderer.find_backdrop", lambda *arguments: None)
    assert np.abs(np.asarray(copied, int) - np.asarray(game.screenshot())).max() <= 1


def test_art_and_text_that_may_be_needed_later_are_rasterised_up_front(scene):
    game = scene("mog/arena", set=["/root/State:catches=24", "/root/State:mog_progress=4", "/root/State:lives=1"])
    frame = Frame(game.tree)
    frame.prepare(1)
    prepared = len(frame.atlas)
    for name in ("shake", "dumbbell", "wig"):
        game.spawn(f"mog/{name}", position=game.node("Player").position - (0, 90))
        for _ in range(70):
            game.step()
            frame.prepare(1)
    assert (game.root.name, len(frame.atlas)) == ("GameOver", prepared)


def test_an_idle_tree_rebuilds_nothing(load):
    game = load("{type: Label, text: Hi}")
    frame = Frame(game.tree)
    frame.prepare(1)
    world, quads = frame.places, frame.quads
    game.step()
    frame.prepare(1)
    assert frame.places is world and frame.quads is quads


def test_a_full_atlas_drops_what_is_no_longer_shown(load):
    game = load("{type: Label, text: W}")
    frame = Frame(game.tree, max_texture_side=256)
    for size in range(60, 160):
        game.root.font_size = size
        frame.prepare(1)
    assert frame.atlas.side == 256 and len(frame.quads) == 1


def test_frames_between_ticks_are_interpolated_but_new_and_teleported_nodes_are_not(tree):
    mover, jumper = tree.root.add_child(Node2D()), tree.root.add_child(Node2D())
    frame = Frame(tree)
    tree.service(Canvas).remember()
    mover.x = jumper.x = 100
    jumper.reset_physics_interpolation()
    newcomer = tree.root.add_child(Node2D(x=100))
    frame.prepare(1, progress=0.25)
    assert [frame.places["origin"][item_of(node).slot, 0] for node in (mover, jumper, newcomer)] == [25, 100, 100]


@pytest.mark.parametrize("rate", [30, 60, 75, 144])
def test_any_display_gets_sixty_ticks_a_second(rate):
    pacer = Pacer(0, rate)
    assert sum(pacer.ticks_due(frame / rate + 1e-6) for frame in range(10 * rate + 1)) == 601


def test_catching_up_after_a_stall_is_capped():
    pacer = Pacer(0)
    assert [pacer.ticks_due(now) for now in (0, 10, 10.02)] == [1, 5, 1]


def test_the_letterbox_maps_window_pixels_to_game_units():
    letterbox = Letterbox.fit((540, 960), (2000, 1920))
    assert letterbox == (460, 0, 1080, 1920)
    assert letterbox.to_game(460 + 270, 1920 - 480, (540, 960)) == (135, 240)
