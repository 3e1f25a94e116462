import json

import pytest
from pytest import approx

from showdown import InputEvent, PinJoint2D, RigidBody2D, Vector2
from showdown.math.geometry import Rect2, Transform2D
from showdown.tools.inspector.outlines import Outlines

NAMES = [
    "rope_bridge",
    "ragdoll",
    "machines",
    "dungeon",
    "split_screen",
    "guards",
    "crowd",
    "painted",
    "low_resolution",
]


def test_the_bridge_sags_under_its_crates_and_drops_them_when_cut(scene):
    game = scene("examples/world/rope_bridge")
    game.click((320, 100))
    game.run_for(3)
    crates = [game.node(name) for name in ("Crate", "Crate2")]
    assert 246 < game.node("Plank5").y < 262 and all(150 < crate.y < 250 for crate in crates)
    game.node("Plank5").free()
    game.run_for(2)
    assert min(crate.y for crate in crates) > 360 > game.node("Plank1").y


def test_the_dolls_land_in_one_piece_with_no_joint_bent_backwards(scene):
    game = scene("examples/world/ragdoll")
    game.run_for(4)
    for joint in game.root.find_children("*", PinJoint2D):
        a, b = joint.get_node(joint.node_a), joint.get_node(joint.node_b)
        assert joint.angular_limit_lower - 0.05 < b.rotation - a.rotation < joint.angular_limit_upper + 0.05
        assert a.position.distance_to(b.position) < 36
    assert all(250 < limb.global_position.y < 330 for limb in game.root.find_children("*", RigidBody2D))


def test_the_machines_turn_bear_lift_and_sleep(scene):
    game = scene("examples/world/machines")
    game.run_for(6)
    assert game.node("Paddle").angular_velocity == approx(1.5) and game.node("Sleeper").sleeping
    assert game.node("Piston").position == approx((320, 230 + 2 * 980 / 70), abs=3) and game.node("Floater").y < 260
    assert 40 + 320 * game.node("Landing").get_closest_collision_safe_fraction() == approx(335 - 13)


def test_the_dungeon_is_lit_round_the_hero_and_the_minimap_follows(scene, opengl):
    game = scene("examples/world/dungeon")
    game.press("ui_right")
    game.run_for(0.5)
    image, at = game.screenshot(), game.node("Hero").get_screen_transform().origin
    assert sum(image.getpixel(at + (25, 0))) > 300 > 3 * sum(image.getpixel(at + (0, -130)))
    assert image.getpixel(Vector2(560, 41.5) + (game.node("Hero").position - (480, 224)) * 0.15) == (0x7C, 0xFF, 0x6B)


def test_each_half_of_the_screen_follows_its_own_player(scene, opengl):
    game = scene("examples/world/split_screen")
    game.run_for(0.1)
    before = game.screenshot()
    game.press("down")
    game.run_for(0.2)
    after = game.screenshot()
    assert [before.crop(half) == after.crop(half) for half in ((0, 0, 318, 360), (322, 0, 640, 360))] == [True, False]


def test_every_guard_reaches_the_hero_without_touching_a_wall(scene):
    game = scene("examples/world/guards", set=[f"Guard{number}:speed=200" for number in (1, 2, 3)])
    guards = game.root.find_children("Guard*")
    for _ in range(330):
        game.step()
        assert not any(guard.is_on_wall() for guard in guards)
    assert all(guard.get_node("Agent").is_target_reached() for guard in guards)


def test_the_crowd_gathers_at_a_click(scene):
    game = scene("examples/world/crowd", set=["Crowd:count=40"])
    game.click(game.root.get_screen_transform() * (624, 208))
    game.run_for(14)
    assert abs(game.node("Crowd").positions - (624, 208)).max() < 14 and game.node("Route").points[-1] == (624, 208)


def test_the_rider_follows_the_heart(scene):
    track = scene("examples/world/painted").node("Track")
    assert track.sample(track.get_length() / 2) == approx((0, -25)) and track.sample(100).x < -50


def test_the_slime_hops_and_goes_back_to_idling(scene):
    game = scene("examples/world/low_resolution")
    game.tap("ui_accept")
    game.run_for(0.3)
    assert game.node("Screen/View/Slime").y < 50 and game.node("Screen/View").size == (160, 90)
    game.run_for(0.4)
    assert game.node("Screen/View/Slime/Moves").current_animation == "idle"


@pytest.mark.parametrize("name", NAMES)
def test_it_repeats_in_a_replay_whether_or_not_it_was_seen(game_desk, scene, tmp_path, opengl, name):
    live = game_desk("examples", f"examples/world/{name}")
    live.step(20, [InputEvent("key", "right", 1), InputEvent("mouse_button", "mouse_left", 1, Vector2(300, 100))])
    live.session.run.replay.write(tmp_path / "run.replay")
    again = scene.replay(tmp_path / "run.replay", ticks=10, project=live.folder)
    again.screenshot()
    again.replay(tmp_path / "run.replay")
    assert json.dumps(again.dump()) == json.dumps(live.dump())


def test_a_reload_retunes_a_joint_and_rejoins_a_body_that_it_replaces(game_desk):
    live, file = game_desk("examples", "examples/world/machines"), "scenes/examples/world/machines.yaml"
    live.step(30)
    live.edit(file, "motor_target_velocity: 1.5", "motor_target_velocity: -3")
    live.save({"scripts/examples/blade.py": "from showdown import RigidBody2D\nclass Blade(RigidBody2D): pass"})
    live.edit(file, "name: Paddle\n    type: RigidBody2D", "name: Paddle\n    script: examples/blade.py")
    live.step(30)
    assert live.node("Paddle").position == approx((140, 250), abs=0.5)
    assert live.node("Paddle").angular_velocity == approx(-3)


def test_a_reload_that_walls_off_a_room_changes_the_paths(game_desk):
    live = game_desk("examples", "examples/world/guards")
    live.step(2)
    live.edit("scenes/examples/world/halls.yaml", "#..#.#........#", "#..#.#..#.....#")
    live.step(2)
    assert [live.node(f"Guard{number}/Agent").is_target_reachable() for number in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("name", "paths"),
    [
        ("machines", ["Motor", "Slot", "Spring", "Landing", "Bowl/Shape"]),
        ("guards", ["Walls/Walkable", "Guard1/Agent", "Guard1/Lantern"]),
        ("dungeon", ["Altar/Shadow", "Torch1"]),
        ("painted", ["Track"]),
    ],
)
def test_the_inspector_outlines_what_cannot_be_seen(game_desk, name, paths):
    live = game_desk("examples", f"examples/world/{name}")
    live.step(2)

    def count():
        return len(Outlines().seen(live.tree, Transform2D(), Rect2(-5000, -5000, 10_000, 10_000)))

    for path in paths:
        before = count()
        live.node(path).free()
        assert count() < before, path
