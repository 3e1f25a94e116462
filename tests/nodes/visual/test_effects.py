"""Particles, the camera and the screen overlay."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Button, Camera2D, CanvasLayer, Node2D, Particles2D, SceneTree
from showdown.render.frame import Frame
from showdown.testing import Game


@pytest.fixture
def game(scene):
    return scene(Node2D)


def drawn(particles):
    """Each particle's global x and y, width and alpha."""
    frame = Frame(particles.get_tree())
    frame.prepare(1)
    return np.array([(*particles.to_global(each["center"]), each["size"][0], each["color"][3]) for each in frame.quads])


def test_a_particle_flies_falls_shrinks_and_fades(game):
    particles = game.root.add_child(Particles2D(
        amount=1, direction_degrees=0, spread_degrees=0, speed=(100, 100), gravity=(0, 80), size=(8, 8), end_scale=0,
        fade_out=1,
    ))  # fmt: skip
    finished = game.watch(particles.finished)
    particles.burst((10, 20))
    game.run_for(0.5)
    assert drawn(particles) == pytest.approx(np.array([[60, 30, 4, 0.5]]), abs=1e-3)
    game.run_for(0.5)
    assert (particles.particle_count, len(drawn(particles)), len(finished)) == (0, 0, 1)


@pytest.mark.parametrize(("local", "expected"), [(False, [0, 30, 60]), (True, [60, 60, 60])])
def test_a_trail_stays_behind_unless_its_coordinates_are_local(game, local, expected):
    trail = Particles2D(amount=1, emitting=True, interval=0.05, speed=(0, 0), local_coords=local, rotation=1)
    game.root.add_child(trail)
    for _ in range(6):
        trail.x += 10
        game.step()
    assert drawn(trail)[:, 0] == pytest.approx(expected, abs=1e-3)


def test_particles_are_the_same_however_often_they_are_drawn(scene):
    def after_two_seconds(draw_every):
        game = scene(Particles2D(emitting=True, lifetime=0.5, sway=5, damping=2))
        frame = Frame(game.tree)
        for _ in range(120 // draw_every):
            game.step(draw_every)
            frame.prepare(1)
        return frame.quads

    assert len(after_two_seconds(1)) == 40
    assert np.array_equal(after_two_seconds(1), after_two_seconds(60))


def test_a_one_shot_emits_once(game):
    particles = game.root.add_child(Particles2D(emitting=True, one_shot=True))
    game.run_for(0.5)
    assert (particles.particle_count, particles.emitting) == (8, False)


def test_the_camera_moves_the_world_but_not_a_canvas_layer_and_clicks_follow(game):
    camera = game.root.add_child(Camera2D(position=(1000, 1000), zoom=(2, 2)))
    button = game.root.add_child(Button(position=(1010, 1000)))
    hud = game.root.add_child(CanvasLayer()).add_child(Node2D(position=(5, 5)))
    pressed = game.watch(button.pressed)
    game.click((510, 280))
    assert (button.get_screen_transform().origin, hud.get_screen_transform().origin) == ((500, 270), (5, 5))
    assert (len(pressed), button.get_global_mouse_position()) == (1, (1015, 1005))
    camera.free()
    assert button.get_screen_transform().origin == (1010, 1000)


@pytest.mark.parametrize("reduced", [False, True])
def test_shake_stays_within_its_strength_and_dies_away_even_in_a_freeze(game, reduced):
    game.tree.reduced_motion = reduced
    camera = game.root.add_child(Camera2D(position=game.tree.size / 2))
    camera.shake(0.02, 0.5)
    camera.shake(0.001, 9)
    game.tree.freeze(1)
    offsets = np.abs([game.step() or game.root.get_screen_transform().origin / game.tree.size for _ in range(32)])
    assert offsets.max() == 0 if reduced else 0.01 < offsets.max() <= 0.02
    assert not offsets[30:].any()


def test_flashes_in_one_tick_merge_and_fade(game):
    game.tree.screen.flash((1, 0, 0, 0.4), 0.5)
    game.tree.screen.flash((0, 0, 1, 0.2), 1, additive=True)
    assert game.tree.screen.overlay() == pytest.approx((0.4, 0, 0.2, 0.4))
    game.run_for(0.5)
    assert game.tree.screen.overlay() == pytest.approx((0, 0, 0.1, 0))


@given(st.lists(st.integers(0, 30), min_size=4, max_size=30))
def test_the_screen_never_brightens_more_than_three_times_in_a_second(waits):
    game, rises = Game(SceneTree()), set()
    for wait in waits:
        game.step(wait)
        before = game.tree.screen.overlay()
        game.tree.screen.flash("white", 0.1)
        if game.tree.screen.overlay() > before:
            rises.add(game.tree.ticks)
    assert rises and all(len([tick for tick in rises if first <= tick <= first + 60]) <= 3 for first in rises)


def test_a_fade_covers_the_screen_and_uncovers_it(game, opengl):
    camera = game.root.add_child(Camera2D())
    camera.fade("red", 0.5)
    game.run_for(0.5)
    assert game.screenshot().getpixel((5, 5)) == (255, 0, 0)
    camera.fade("transparent", 0.5)
    game.run_for(0.25)
    assert game.screenshot().getpixel((5, 5)) == pytest.approx((128, 0, 0), abs=1)
