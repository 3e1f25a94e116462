import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Color, Label, Node2D, SceneTree, ShowdownError, Sprite2D, Timer, ease
from showdown.math.easing import EASINGS
from showdown.testing import Game


def firings(tree, signal, ticks):
    fired = []
    signal.connect(lambda: fired.append(tree.ticks))
    Game(tree).step(ticks)
    return fired


@pytest.mark.parametrize(
    ("wait", "ticks", "expected"),
    [(0.11, 40, [7, 14, 20, 27, 33, 40]), (0.25, 60, [15, 30, 45, 60]), (0.001, 3, [1, 2, 3])],
)
def test_a_repeating_timer_carries_its_remainder_over(tree, wait, ticks, expected):
    timer = tree.root.add_child(Timer(wait_time=wait, autostart=True))
    assert firings(tree, timer.timeout, ticks) == expected


def test_a_one_shot_timer(tree):
    timer = Timer(wait_time=0.11, one_shot=True, autostart=True)
    with pytest.raises(ShowdownError, match="not inside the tree"):
        timer.start()
    assert firings(tree, tree.root.add_child(timer).timeout, 30) == [7]
    assert (timer.is_stopped(), timer.time_left, timer.autostart) == (True, 0, False)
    timer.start(2)
    assert (timer.wait_time, timer.time_left) == (2, 2)


@pytest.mark.parametrize(("scale", "expected"), [(1, [15]), (0.5, [29]), (2, [8]), (0, [])])
def test_time_scale_slows_timers_unless_they_ignore_it(tree, scale, expected):
    tree.time_scale = scale
    scaled = tree.root.add_child(Timer(wait_time=0.24, one_shot=True, autostart=True))
    assert firings(tree, scaled.timeout, 60) == expected
    assert firings(tree, tree.create_timer(0.24, ignore_time_scale=True).timeout, 60) == [75]
    real = tree.root.add_child(Timer(wait_time=0.24, autostart=True, ignore_time_scale=True))
    assert firings(tree, real.timeout, 20) == [135]


def test_a_pause_stops_timer_nodes_but_not_create_timer(tree):
    tree.paused = True
    assert firings(tree, tree.root.add_child(Timer(wait_time=0.1, autostart=True)).timeout, 10) == []
    assert firings(tree, tree.create_timer(0.1, process_always=False).timeout, 10) == []
    assert firings(tree, tree.create_timer(0.1).timeout, 10) == [26]


def test_the_longer_freeze_wins_and_then_slow_motion_shows(tree):
    tree.freeze(0.05)
    tree.freeze(0.1)
    tree.slow_motion(0.5, 0.2)
    times = [tree.tick() or tree.time * 60 for _ in range(13)]
    assert times == pytest.approx([0] * 6 + [0.5, 1, 1.5, 2, 2.5, 3, 4])


def test_random_streams_depend_only_on_the_seed_and_their_name():
    first, second = SceneTree(seed=4), SceneTree(seed=4)
    first.rng("sparks").random()
    number = first.rng("spawns").random()
    assert number == second.rng("spawns").random()
    assert number not in (SceneTree(seed=5).rng("spawns").random(), second.rng("sparks").random())


@pytest.fixture
def node(tree):
    return tree.root.add_child(Node2D())


def test_a_tween_runs_in_sequence_and_in_parallel(tree, node):
    tween = node.create_tween()
    tween.tween_property(node, "position", (60, 0), 1)
    tween.parallel().tween_property(node, "modulate:a", 0, 0.5).set_delay(0.25)
    tween.tween_property(node, "x", 30, 0.5).as_relative().set_ease("quad_in")
    Game(tree).step(30)
    assert (node.x, node.alpha) == pytest.approx((30, 0.5))
    Game(tree).step(45)
    assert node.x == pytest.approx(67.5)
    assert firings(tree, tween.finished, 30) == [90]
    assert node.position == (90, 0)


def test_a_tween_loops_without_drifting(tree, node):
    calls = []
    tween = node.create_tween().set_loops(3)
    tween.tween_interval(0.11)
    tween.tween_callback(lambda: calls.append(tree.ticks))
    Game(tree).step(60)
    assert calls == [7, 14, 20]


def test_a_tween_takes_shorthand_and_keeps_whole_numbers_whole(tree):
    label, sprite = tree.root.add_child(Label()), tree.root.add_child(Sprite2D())
    tween = tree.create_tween().set_parallel()
    tween.tween_property(label, "color", "#FF0000", 1).from_("black")
    tween.tween_property(sprite, "frame", 7, 1)
    Game(tree).step(15)
    assert label.color == pytest.approx(Color(0.25, 0, 0))
    assert sprite.frame == 2


def test_a_tween_pauses_with_its_node_and_ends_with_it(tree, node):
    values = []
    tween = node.create_tween()
    tween.tween_method(values.append, 0.0, 60.0, 1)
    tree.tick()
    tree.paused = True
    tree.tick()
    tree.paused = False
    tree.tick()
    node.free()
    tree.tick()
    assert values == pytest.approx([1, 2])
    assert not tween.is_running()


def test_tween_mistakes_are_named(tree, node):
    with pytest.raises(ShowdownError, match="did you mean 'position'"):
        node.create_tween().tween_property(node, "positon", (0, 0), 1)
    with pytest.raises(ValueError, match="did you mean 'back_out'"):
        node.create_tween().set_ease("backout")
    node.create_tween().set_loops().tween_callback(node.show)
    with pytest.raises(ShowdownError, match="must take some time"):
        tree.tick()


@pytest.mark.parametrize(
    ("name", "halfway"),
    [
        ("quad_in", 0.25),
        ("cubic_out", 0.875),
        ("back_out", 1.0877),
        ("bounce_out", 0.7656),
        ("sine_in_out", 0.5),
    ],
)
def test_easings_have_their_textbook_values(name, halfway):
    assert ease(name, 0.5) == pytest.approx(halfway, abs=1e-4)


@given(st.sampled_from(sorted(set(EASINGS) - {"step"})), st.floats(0, 1) | st.sampled_from([0, 0.5, 1]))
def test_no_easing_jumps(name, progress):
    assert abs(ease(name, progress + 1e-6) - ease(name, progress - 1e-6)) < 0.005
