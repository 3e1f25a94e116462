import pytest
from pytest import approx

SCENE = """\
script: door.py
children:
  - name: Player
    type: AnimationPlayer
    animations:
      open: {tracks: {".:x": [[0, 0], [1, 60]]}, calls: [[0, ".:shut"], [0.5, ".:half"], [1, ".:wide"]]}
      far: {tracks: {".:x": [[0, 600]], ".:z_index": [[0, 9]]}, length: 2}
      spin: {tracks: {".:y": [[0, 0], [1, 60]]}, loop: true}
"""
SCRIPT = """\
from showdown import Node2D
class Door(Node2D):
    heard: list[str] = []
    def shut(self): self.heard.append("shut")
    def half(self): self.heard.append("half")
    def wide(self): self.heard.append("wide")
"""


@pytest.fixture
def game(load):
    return load(SCENE, {"scripts/door.py": SCRIPT})


def test_backwards_it_passes_the_same_values_and_calls_in_reverse(game):
    finished = game.watch(game.node("Player").animation_finished)
    game.node("Player").play_backwards("open")
    game.step(15)
    assert game.root.x == approx(45)
    game.step(45)
    assert (game.root.x, game.root.heard, finished) == (0, ["wide", "half", "shut"], [("open",)])
    game.node("Player").play("spin", custom_speed=-2)
    game.step(40)
    assert game.root.y == approx(40)


def test_it_pauses_seeks_without_calls_and_carries_on(game):
    player = game.node("Player")
    player.play("open")
    game.step(10)
    player.pause()
    game.step(10)
    assert game.root.x == approx(10) and not player.is_playing()
    player.seek(0.75)
    assert game.root.x == 45
    player.play()
    game.step(15)
    assert (game.root.x, game.root.heard) == (60, ["shut", "wide"])


def test_queued_animations_follow_in_turn(game):
    player = game.node("Player")
    changes = game.watch(player.animation_changed)
    for name in ("open", "far", "spin"):
        player.queue(name)
    game.run_for(3.1)
    assert changes == [("open", "far"), ("far", "spin")] and player.get_queue() == []


def test_a_cross_fade_mixes_what_can_be_mixed(game):
    game.node("Player").play("far", custom_blend=0.5)
    assert (game.root.x, game.root.z_index) == (0, 9)
    game.step(15)
    assert game.root.x == approx(300)
    game.step(15)
    assert game.root.x == 600


def test_a_pause_keeps_the_direction_and_the_queue(game):
    player = game.node("Player")
    player.play_backwards("open")
    player.queue("spin")
    for act in (player.pause, player.play):
        game.step(10)
        act()
    game.step(10)
    assert game.root.x == approx(40) and player.get_queue() == ["spin"]


def test_a_finished_animation_stands_at_its_end_and_not_past_it(load):
    game = load(
        "{type: AnimationPlayer, root_node: ., autoplay: a, animations: {a: {tracks: {'.:speed_scale': [[0.11, 1]]}}}}"
    )
    game.run_for(1)
    assert game.root.current_animation_position == 0.11
