import math
from itertools import pairwise
from statistics import mean

import pytest

from showdown import is_instance_valid


def spawns(scene, name, seconds):
    """Each spawn's time, scene, start, velocity, and the place of the opponent's hand."""
    game, seen = scene("mog/arena"), []
    for other in game.root.get_children():
        if other.name not in (name, "Opponent"):
            other.free()
    hand = game.node("Opponent/Hand")
    game.node("Opponent/Figure").process_mode = "disabled"

    def note(thing):
        seen.append((game.tree.time, thing.name, thing.position, thing.velocity, hand.global_position))
        thing.queue_free()

    game.node(name).spawned.connect(note)
    game.run_for(seconds)
    return list(zip(*seen, strict=True))


def test_attacks_come_from_his_hand_with_even_odds_and_uneven_timing(scene):
    times, names, starts, velocities, hands = spawns(scene, "Attacks", 200)
    assert starts == hands
    assert set(names) == {"Wig", "Hat"} and names.count("Wig") / len(names) == pytest.approx(0.5, abs=0.1)
    drifts, falls = zip(*velocities, strict=True)
    assert 150 <= min(falls) < 160 and 270 < max(falls) <= 280
    assert -35 <= min(drifts) < -30 and 30 < max(drifts) <= 35
    stretches = [(end - start) / (1.8 * 0.97 ** (end // 10)) for start, end in pairwise(times)]
    assert 0.78 < min(stretches) < 0.83 and 1.17 < max(stretches) < 1.24
    assert mean(stretches) == pytest.approx(1, abs=0.03)


def test_power_ups_fall_steadily_from_anywhere_along_the_top(scene):
    times, names, starts, velocities, _ = spawns(scene, "PowerUps", 120)
    assert set(names) == {"Shake", "Dumbbell"}
    assert times[:4] == pytest.approx([2.2, 4.4, 6.6, 8.8], abs=0.02)
    assert 20 <= min(start.x for start in starts) < 70 and 470 < max(start.x for start in starts) <= 520
    assert all(0.08 * 960 < start.y - 29 < 150 for start in starts)
    assert all(drift == 0 and 100 <= fall <= 200 for drift, fall in velocities)


@pytest.mark.parametrize(
    ("name", "elapsed", "interval"),
    [
        ("Attacks", 9.9, 1.8), ("Attacks", 10, 1.8 * 0.97), ("Attacks", 35, 1.8 * 0.97**3), ("Attacks", 999, 0.6),
        ("PowerUps", 0, 2.2), ("PowerUps", 25, 2.2 * 0.98**2), ("PowerUps", 999, 1.0),
    ],
)  # fmt: skip
def test_intervals_shorten_every_ten_seconds_down_to_a_floor(arena, name, elapsed, interval):
    arena.node(name).elapsed = elapsed
    assert arena.node(name).mean_interval == pytest.approx(interval)


def test_the_opponent_sways_a_quarter_of_the_width(scene):
    game = scene("mog/opponent")
    for seconds in range(1, 9):
        game.run_for(1)
        assert game.root.x == pytest.approx(270 + 135 * math.sin(0.8 * seconds))


def test_an_attack_spins_once_in_1200_ms_and_is_freed_below_the_screen(scene):
    game = scene("mog/wig")
    wig = game.root
    game.run_for(1.2)
    assert wig.get_node("Picture").rotation == pytest.approx(math.tau)
    game.run_until(lambda: not is_instance_valid(wig))
    assert wig.y > 960 + 20


def test_a_power_up_rocks(scene):
    game = scene("mog/shake")
    tilts = [game.step() or game.node("Picture").rotation_degrees for _ in range(70)]
    assert (min(tilts), max(tilts)) == pytest.approx((-14, 14), abs=0.1)
