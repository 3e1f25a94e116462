import json
import random
from pathlib import Path

import pytest

from scripts.botfights.league.record import read_record
from scripts.botfights.league.report import fight_lines
from scripts.botfights.league.scoring import Setting, score_round
from showdown import ShowdownError


def answer(ms, correct=True, quality=1.0, error=""):
    return {"text": "", "ms": ms, "correct": correct, "quality": quality, "error": error}


WRONG, FAILED = answer(1000, False, 0), answer(5, False, 0, "could not connect")


@pytest.mark.parametrize(
    ("first", "second", "setting", "blow"),
    [
        (answer(1500), WRONG, {}, (0, 20, False, False)),
        (answer(400), WRONG, {}, (0, 30, True, False)),
        (answer(750), answer(1000), {}, (0, 14, False, False)),
        (answer(250), answer(1000), {}, (0, 27, True, False)),
        (answer(980), answer(1000), {}, (0, 0, False, True)),
        (answer(1000), answer(1000), {}, (None, 0, False, False)),
        (WRONG, WRONG, {}, (None, 0, False, False)),
        (FAILED, FAILED, {}, (None, 0, False, False)),
        (WRONG, FAILED, {}, (0, 10, False, False)),
        (answer(9000, quality=0.8), answer(10, quality=0.6), {"by_quality": True}, (0, 14, False, False)),
        (answer(750, quality=0.6), answer(1000, quality=0.6), {"by_quality": True}, (0, 14, False, False)),
        (answer(1500), WRONG, {"level": 5}, (0, 28, False, False)),
        (answer(1500), WRONG, {"modifier": "double_damage"}, (0, 40, False, False)),
        (answer(1500), WRONG, {"modifier": "fire_boost", "streaks": (2, 2)}, (0, 30, False, False)),
        (answer(250), answer(1000), {"modifier": "ice_slow"}, (0, 15, False, False)),
        (answer(800), answer(1000), {"modifier": "gravity_low"}, (0, 0, False, True)),
    ],
)
def test_a_round_is_scored_as_documented_from_either_side(first, second, setting, blow):
    def score(*answers):
        return tuple(score_round(list(answers), Setting(**setting), random.Random()).values())

    assert score(first, second) == blow
    assert score(second, first) == (blow[0] if blow[0] is None else 1, *blow[1:])


def test_chaos_scales_damage_from_half_to_double():
    rng = random.Random(0)
    damages = {score_round([answer(1500), WRONG], Setting("chaos_mode"), rng)["damage"] for _ in range(600)}
    assert damages == set(range(10, 41))


def test_records_add_up_and_fights_end_in_every_way(league, mocks, fight, audit):
    rng, finishes = random.Random(0), set()
    for seed in range(120):
        record = fight(*rng.sample(mocks[: rng.choice([2, 10])], 2), arena=None, seed=seed)
        health = [100, 100]
        for each in record["rounds"]:
            assert min(health) > 0
            if each["winner"] is not None:
                health[1 - each["winner"]] = max(0, health[1 - each["winner"]] - each["damage"])
            assert each["health"] == health
        assert record["winner"] == (None if health[0] == health[1] else health.index(max(health)))
        assert (record["finish"] in ("ko", "perfect")) == (0 in health) and (0 in health or len(record["rounds"]) == 12)
        assert (record["finish"] == "perfect") == (sorted(health) == [0, 100])
        assert len({each["type"] for each in record["rounds"]}) == len(record["rounds"])
        assert league.store.fight(record["id"]) == record
        finishes.add(record["finish"])
    assert finishes == {"ko", "perfect", "decision", "draw"} and audit(league.store.file) == 120


def test_a_seed_gives_the_same_fight(mocks, fight):
    first, again, other = (fight(mocks[4], mocks[5], seed=seed)["rounds"] for seed in (1, 1, 2))
    assert first == again != other


def test_a_version_1_record_still_opens_and_a_newer_one_is_refused():
    text = Path(__file__).with_name("version_1.json").read_text()
    assert "wins (" in fight_lines(read_record(text))[-1]
    with pytest.raises(ShowdownError, match="newer version"):
        read_record(json.dumps(json.loads(text) | {"version": 2}))
