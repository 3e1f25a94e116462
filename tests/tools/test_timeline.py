import random

import pytest

from hands import Hands
from showdown import InputEvent
from showdown.tools.design_session import Wish
from support import slow_but

JUMPER = {
    "scenes/main.yaml": "type: Node2D\nchildren:\n- {name: Hero, script: hero.py, power: 10}\n",
    "scripts/hero.py": """
        import random

        from showdown import Node2D

        steps = []


        class Hero(Node2D):
            power: float = 0
            rise: float = 0
            count: int = 0
            luck: float = 0
            fails_at: int = -1

            def _physics_process(self, delta):
                tree = self.get_tree()
                steps.append(tree.ticks)
                print("tick", tree.ticks)
                self.count, self.luck = len(steps), random.random()
                self.rise = self.power if tree.input.is_action_just_pressed("ui_accept") else self.rise - 1
                self.position = self.x + 1, min(0, self.y - self.rise)
                assert tree.ticks != self.fails_at
    """,
}
JUMP = [InputEvent("key", "space", 1), InputEvent("key", "space")]


def ticks_run(live):
    """By the time that the seek in hand arrives."""
    seek = live.session.seeking
    return seek.target - seek.began if seek.take else None


def test_a_rewind_has_no_ticks_to_run_twice_in_a_row_however_long_the_run(desk):
    (live := desk(JUMPER)).play(900)
    for tick in (600, 300):
        live.session.rewind()
        assert ticks_run(live) == 0
        live.settle()
        assert live.tree.ticks == tick


def test_the_first_copy_keeps_up_with_no_time_to_spare(desk, monkeypatch):
    monkeypatch.setattr("showdown.tools.design_session._LEAST_SPARE", 0)
    live = desk(JUMPER)
    for _ in range(400):
        live.step()
        live.session.use_spare_time(0)
    assert [take.tick for take in live.session.history.trailing] == [100]


def test_the_copies_share_no_globals_with_the_game_and_print_nothing(desk, capsys):
    random.seed(1)
    (alone := desk(JUMPER)).step(400)
    random.seed(1), capsys.readouterr()
    (live := desk({})).play(400)
    assert live.dump() == alone.dump()
    assert capsys.readouterr().out.count("tick") == 400
    live.rewind()
    live.play(300)
    assert live.dump() == alone.dump()


def test_a_game_may_ask_for_no_copies(desk):
    (live := desk(JUMPER | {"scenes/game.yaml": "rewind_copies: 0"})).play(320)
    assert not live.session.history.trailing
    live.rewind()
    assert live.node("Hero").count == 20


@pytest.mark.parametrize(
    "case",
    slow_but("mog/duel", ["mog/duel", "mog/arena", "seasons/title", "seasons/levels/lunch", "botfights/live"]),
)
def test_a_seek_to_any_tick_gives_the_dump_of_a_straight_run(game_desk, case):
    length = 700 if case == "mog/duel" else 2400
    live, dice = game_desk(game := case.partition("/")[0], case, seed=3, autoplay=True), random.Random(case)
    if game == "botfights":  # Its first run fills the league, which is outside any run.
        live.step(300)
        live.session.restart()
    targets, dumps = [length - 1, length - 2, *(dice.randrange(length) for _ in range(4)), 0, length], {}
    while live.tree.ticks <= length:
        if live.tree.ticks in targets:
            dumps[live.tree.ticks] = live.dump()
        live.play()
    for tick in targets:
        live.seek(tick)
        assert live.dump() == dumps[tick], tick


def test_a_seek_shows_the_files_as_they_were_and_playing_on_repeats_each_edit_error_and_fix(desk):
    live = desk(JUMPER)
    live.play(20, JUMP)
    live.edit("scenes/main.yaml", "power: 10", "power: 20, fails_at: 30")
    live.play(15, JUMP)
    assert (live.tree.ticks, live.session.paused) == (30, True)
    live.edit("scenes/main.yaml", ", fails_at: 30", "")
    live.play(10)
    end = live.dump()
    live.seek(10)
    assert (live.node("Hero").power, live.session.history.marks()) == (10, {20: "reload", 30: "error"})
    live.session.toggle_pause()
    live.play(30)
    assert live.dump() == end


def test_an_edit_after_going_back_brings_the_later_ones_with_it(desk):
    (live := desk(JUMPER)).play(20)
    live.edit("scenes/main.yaml", "power: 10", "power: 20")
    live.seek(10)
    live.edit("scripts/hero.py", "self.x + 1", "self.x + 2")
    live.seek(20)
    assert (live.node("Hero").power, live.node("Hero").x, live.session.history.marks()) == (20, 30, {10: "reload"})


def test_a_seek_that_is_cancelled_or_fails_leaves_the_game_where_it_was(desk, monkeypatch):
    monkeypatch.setattr("showdown.tools.design_session._SEEKING_SPARE", 0)
    live = desk(JUMPER | {"scenes/end.yaml": "type: Node"})
    live.step(50)
    before, hands = live.dump(), Hands(live)
    live.session.seek(Wish(40))
    for _ in range(10):
        live.step()
        live.session.use_spare_time(0)
    assert live.session.describe() == "Going to tick 40: 25%.  Esc cancels."
    hands.tools.take_own([InputEvent("key", "escape", 1)])
    assert (live.session.seeking, live.dump()) == (None, before)
    live.tree.change_scene_to_file("end")
    live.session.step_once()
    (live.folder / "scenes/main.yaml").rename(live.folder / "scenes/other.yaml")
    live.save({})
    live.rewind()
    assert "main.yaml" in live.session.file_error
    assert (live.tree.ticks, live.session.history.marks()[51]) == (51, "scene")


def test_the_bar_seeks_and_taking_over_forgets_the_rest(desk):
    (live := desk(JUMPER)).play(100)
    live.play(100, JUMP)
    track = (hands := Hands(live)).inspector.bar.track
    hands.drag(*(track.to_global((track.x_of(tick), 9)) for tick in (150, 60)))
    assert (live.tree.ticks, live.session.history.length) == (60, 200)
    hands.press("Take over")
    hands.wait(45)
    assert (live.node("Hero").y, live.session.history.length) == (0, 106)


def test_a_loop_plays_the_same_jump_with_each_edit_and_trails_show_before_and_after(desk):
    hands = Hands(live := desk(JUMPER), paused=False)
    hands.select("Hero")
    hands.key("f9")
    hands.send(*JUMP)
    hands.wait(30)
    hands.key("f9")
    hands.wait(40)
    trail = hands.inspector.stage.trail
    assert live.session.loop_start <= live.tree.ticks < live.session.loop_end == live.session.history.length
    for power, heights in ((12.0, [55, 78]), (6.0, [78, 21])):
        hands.editor.preview("power", power + 1)
        hands.wait(3)
        hands.editor.set("power", power)
        assert ticks_run(live) == 0
        hands.wait(40)
        assert [-min(point.y for point in path.values()) for path in (trail.before, trail.now)] == heights
    hands.key("f9")
    hands.wait(40)
    assert not live.session.run.is_replaying


def test_a_saved_test_passes_and_fails_once_the_game_changes(desk, pytester):
    hands = Hands(
        live := desk(JUMPER | {"scripts/hero.py": JUMPER["scripts/hero.py"].replace("random.random()", "0")}),
        paused=False,
    )
    hands.select("Hero")
    hands.send(*JUMP)
    hands.wait(3)
    hands.key("f7")
    hands.editor.set("power", 20.0)
    hands.press("Save as test")
    assert hands.inspector.complaint == "save your edits first"
    hands.key("ctrl+s")
    hands.press("Save as test")
    assert (
        'assert node["position"] == approx([12.0, -74.0])'
        in (live.folder / "tests/test_hero_at_tick_12.py").read_text()
    )
    for outcome in ("passed", "failed"):
        run = pytester.runpytest_subprocess(live.folder, "--rootdir", live.folder, "-p", "no:hypothesispytest")
        run.assert_outcomes(**{outcome: 1})
        live.edit("scripts/hero.py", "self.x + ", "self.x + 2 * ")
