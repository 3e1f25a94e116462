import pytest

from scripts.mog.bobblehead import Face
from showdown import is_instance_valid


def figures(state):
    return state.score, state.combo, state.mog_progress, state.mog_level, state.lives


def test_a_catch_adds_one_to_the_score_the_combo_and_the_meter(arena):
    arena.catch(2)
    assert figures(arena.state) == (2, 2, 2, 0, 3)
    assert (arena.node("Hud/Score").text, arena.node("Hud/MogBar").ratio) == ("2", 0.4)


def test_letting_a_power_up_fall_costs_nothing(arena):
    arena.catch()
    missed = arena.drop("dumbbell", (150, 0), (0, 200))
    arena.run_until(lambda: not is_instance_valid(missed))
    assert figures(arena.state) == (1, 1, 1, 0, 3)


def test_the_fifth_catch_is_a_frame_mog_that_bursts_every_attack(arena):
    near_misses, bursts = arena.watch(arena.events.near_miss), arena.watch(arena.events.attack_burst)
    attacks = [arena.drop("wig", (56, 0)), arena.drop("hat", (0, -300))]
    power_up = arena.drop("shake", (0, -300))
    arena.catch(5)
    assert figures(arena.state) == (10, 5, 0, 1, 3)
    assert [is_instance_valid(thing) for thing in (*attacks, power_up)] == [False, False, True]
    assert (len(bursts), near_misses) == (2, [])
    assert arena.node("Hud/Level").text == "MOG LEVEL 1"


def test_the_cap_is_off_for_800_ms_and_then_returns(arena):
    returned, cap = (
        arena.watch(arena.node("Opponent").cap_returned),
        arena.node("Opponent/Figure/Body/Head/Cap"),
    )
    home = cap.position
    arena.catch(5)
    start = arena.tree.time
    arena.run_until(lambda: cap.alpha == 0)
    assert cap.y < home.y and cap.rotation > 3
    arena.run_until(lambda: returned)
    assert arena.tree.time - start == pytest.approx(0.8, abs=0.02)
    arena.run_for(0.3)
    assert (cap.position, cap.rotation, cap.alpha) == (home, 0, 1)


def test_a_hit_costs_a_life_and_the_combo_but_not_the_meter(arena):
    broken = arena.watch(arena.events.combo_broken)
    arena.catch(3)
    arena.hit()
    assert figures(arena.state) == (3, 0, 3, 0, 2)
    assert (arena.state.best_combo, broken) == (3, [(3,)])
    assert [heart.frame for heart in arena.node("Hud/Hearts").get_children()] == [0, 0, 1]


def test_streaks_come_at_5_10_and_25_catches_in_a_run_whatever_the_combo(arena):
    streaks = []
    arena.events.streak.connect(lambda which: streaks.append((which, arena.state.catches)))
    arena.catch(3)
    arena.hit()
    arena.catch(27)
    assert streaks == [(0, 5), (1, 10), (2, 25)]


def test_ten_catches_score_exactly_twenty(arena):
    arena.catch(10)
    assert (arena.state.score, arena.state.won) == (20, False)


@pytest.mark.parametrize(
    ("moment", "faces", "seconds"),
    [
        (lambda arena: arena.catch(), [Face.HAPPY, Face.ANGRY], 0.6),
        (lambda arena: arena.hit(), [Face.ANGRY, Face.HAPPY], 0.6),
        (lambda arena: arena.catch(5), [Face.SURPRISED, Face.SURPRISED], 1.0),
    ],
)
def test_expressions_follow_the_play_and_revert(arena, moment, faces, seconds):
    heads = [arena.node(f"{who}/Figure/Body/Head/Face") for who in ("Player", "Opponent")]
    moment(arena)
    start = arena.tree.time
    assert [head.frame for head in heads] == faces
    arena.run_until(lambda: [head.frame for head in heads] == [Face.NORMAL] * 2)
    assert arena.tree.time - start == pytest.approx(seconds, abs=0.02)


def test_the_third_hit_is_600_ms_of_slow_motion_and_then_game_over(arena):
    arena.catch(2)
    for _ in range(3):
        arena.hit()
    start = arena.tree.time
    arena.press("left")
    arena.catch()
    assert (arena.player.x, arena.state.score) == (270, 2)
    assert arena.run_until(lambda: arena.root.name == "GameOver") == pytest.approx(0.6, abs=0.04)
    assert arena.tree.time - start == pytest.approx(0.3 * 0.6, abs=0.01)
    assert arena.tree.saves.get("best_score", 0) == 2


@pytest.mark.parametrize("control", ["p", "escape", "pad_start"])
def test_pausing_stops_everything_until_it_is_pressed_again(arena, control):
    wig = arena.drop("wig", (0, -400), (0, 60))
    arena.tap(control)
    before = arena.dump()["nodes"]
    arena.run_for(1)
    assert arena.node("Pause").visible and arena.dump()["nodes"] == before
    arena.tap(control)
    assert wig.y == pytest.approx(788 - 400)


def test_losing_focus_pauses_until_the_player_resumes(arena):
    arena.set_focus(False)
    arena.set_focus(True)
    arena.step()
    assert arena.tree.paused
    arena.click("Pause/Resume")
    assert not arena.tree.paused


def test_the_top_8_percent_is_clear_and_the_opponent_is_below_the_hud(arena):
    plate, cap = arena.node("Hud/LeftPlate"), arena.node("Opponent/Figure/Body/Head/Cap")
    score = arena.node("Hud/Score")
    assert min(plate.y, score.y + score.get_text_rect().y) >= 0.08 * 960
    assert cap.to_global(cap.get_rect().position).y > plate.y + plate.size.y
