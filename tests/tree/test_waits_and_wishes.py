"""Waiting, and things that a script may reasonably do."""

import math
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Node, Node2D, ShowdownError, Signal
from showdown.math.color import Color
from showdown.nodes.audio.music_player import MusicPlayer
from showdown.nodes.tiles.tile_map import TileMap
from showdown.resources.texture import Texture
from showdown.resources.tiles.tile import Tile
from showdown.tree.audio import Music
from showdown.tree.node import SceneTree


class Enemy(Node):
    arrived = Signal()

    async def walk(self):
        await self.get_tree().create_timer(5)


class Cutscene(Node):
    controls_locked = False

    async def wait_for(self, awaitable):
        self.controls_locked = True
        try:
            await awaitable
        finally:
            self.controls_locked = False


@pytest.mark.parametrize("awaited", ["signal", "task"])
def test_waiting_on_a_node_that_is_freed_comes_to_an_end(scene, awaited):
    game = scene(Cutscene)
    enemy = game.root.add_child(Enemy())
    game.root.start_task(game.root.wait_for(enemy.arrived if awaited == "signal" else enemy.start_task(enemy.walk())))
    with suppress(ShowdownError):
        enemy.queue_free()
        game.run_for(10)
    assert not game.root.controls_locked


def test_reparenting_between_plain_parents_keeps_a_mirror_as_it_was(scene):
    game = scene(Node2D)
    room = game.root.add_child(Node2D(position=(300, 0)))
    hero = game.root.add_child(Node2D(position=(40, 60), scale=(-2, 2)))
    hero.reparent(room)
    assert (*hero.scale, hero.rotation) == pytest.approx((-2, 2, 0), abs=1e-6)


def run_script(workshop, source, *flags):
    workshop.write({"scenes/main.yaml": "script: main.py", "scripts/main.py": source})
    return workshop.run("--headless", "--frames", 30, *flags)


def test_an_async_method_called_without_await_runs_or_is_reported(workshop):
    done = run_script(workshop, """
        from showdown import Node2D

        class Main(Node2D):
            def _ready(self):
                self.blink()

            async def blink(self):
                await self.get_tree().create_timer(0.1)
                print("blinked")
    """)  # fmt: skip
    assert "main.py:5" in done.stderr and "start_task" in done.stderr


@pytest.mark.parametrize("end", ["killed tween", "freed tween", "cancelled task", "already freed"])
def test_a_wait_that_can_never_end_is_cancelled(scene, end):
    game = scene(Cutscene)
    enemy = game.root.add_child(Enemy())
    (tween := enemy.create_tween()).tween_interval(5)
    task = enemy.start_task(enemy.walk())
    if end == "already freed":
        enemy.free()
    waiter = game.root.start_task(
        game.root.wait_for({"tween": tween, "task": task, "freed": enemy.arrived}[end.split()[1]])
    )
    {"killed tween": tween.kill, "cancelled task": task.cancel}.get(end, enemy.free)()
    game.step()
    assert waiter.done and not game.root.controls_locked


@pytest.mark.parametrize(
    "wait",
    [
        lambda tree: tree.create_timer(math.nan),
        lambda tree: tree.create_tween().tween_interval(math.nan),
        lambda tree: setattr(tree, "time_scale", math.nan),
        lambda tree: tree.slow_motion(math.inf, 1),
    ],
)
def test_a_time_that_would_hang_a_wait_is_refused(tree, wait):
    with pytest.raises(ValueError, match="finite"):
        wait(tree)


def test_changing_an_actions_keys_takes_effect_in_that_tree_alone(scene, project):
    folder = project({"scenes/game.yaml": "actions: {jump: [space]}", "scenes/main.yaml": "type: Node"})
    game, other = scene("main", project=folder), scene("main", project=folder)
    game.tree.settings.actions["jump"].append("j")
    for each in (game, other):
        each.tap("j")
    assert [each.tree.input.is_action_just_pressed("jump") for each in (game, other)] == [True, False]


def test_a_tile_map_takes_a_texture_and_a_change_to_one_of_its_tiles(scene, opengl):
    game = scene(TileMap, tiles={"#": Tile()}, grid="#", texture=Texture(np.full((8, 8, 3), 255, np.uint8)))
    game.root.tiles["#"] = Tile(frame=0, color=Color(1, 0, 0))
    assert game.screenshot().getpixel((5, 5)) == (255, 0, 0)


def test_a_change_to_a_layers_volume_in_place_is_heard(scene):
    game, sent = scene(MusicPlayer(song="mog/music/gameplay.yaml", autoplay=True)), []
    game.tree.audio.__state__.connect(sent.append)
    game.root.layer_volumes["bass"] = 0.5
    game.step()
    assert [each for each in sent if isinstance(each, Music)][-1].layer_volumes == {"bass": 0.5}


def test_a_tween_blends_plain_pairs(tree):
    seen = []
    tree.create_tween().tween_method(seen.append, (0, 0), (60, 120), 1)
    tree.tick()
    assert seen == [pytest.approx((1, 2))]


@given(
    st.lists(st.tuples(st.sampled_from(["move", "add", "remove", "rename"]), st.integers(0, 99), st.integers(0, 99)))
)
def test_children_and_their_callbacks_keep_the_order_of_a_plain_list(steps):
    class Caller(Node):
        def _process(self, delta):
            called.append(self)

    tree, called = SceneTree(), []
    expected = [tree.root.add_child(Caller()) for _ in range(4)]
    for action, first, second in steps:
        child = expected[first % len(expected)]
        if action == "move":
            tree.root.move_child(child, index := second % len(expected))
            expected.remove(child)
            expected.insert(index, child)
        elif action == "rename":
            child.name = f"N{second}"
        elif action == "add" or len(expected) == 1:
            expected.append(tree.root.add_child(Caller()))
        else:
            expected.remove(child)
            child.free()
    tree.tick()
    assert called == expected == tree.root.get_children() == [tree.root.get_node(each.name) for each in expected]
    assert [each.get_index() for each in expected] == list(range(len(expected)))
