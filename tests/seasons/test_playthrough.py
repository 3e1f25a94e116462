import pytest

from showdown import Vector2
from support import slow_but

THEMES = ["lunch", "soccer", "tanzstunde", "minigolf", "clouds"]
LEVELS = [theme + season for season in ("", "_s2") for theme in THEMES]
# The section of each that no one gets through by only heading right.
GATES = {"lunch": "Checkout", "soccer": "Stands", "tanzstunde": "Limbo", "minigolf": "Hole", "clouds": "Thunderhead"}


@pytest.mark.parametrize("level", slow_but("clouds", LEVELS))
def test_the_bot_wins_a_level_alone_and_stops_there(seasons, level):
    game = seasons(f"levels/{level}", autoplay=True)
    assert game.run_until(lambda: game.state.state == "won", 150) > 60
    game.run_for(4)
    assert (game.state.state, game.state.levels_won, game.tree.current_scene_path) == (
        "won",
        1,
        f"seasons/levels/{level}",
    )


def test_the_bot_gets_from_the_title_into_the_first_level(seasons):
    game = seasons(autoplay=True)
    game.run_until(lambda: game.play and game.player.x > 300, 8)
    assert game.tree.current_scene_path == "seasons/levels/lunch"


@pytest.mark.slow
@pytest.mark.parametrize("explores", [False, True])
def test_the_bot_plays_from_the_title_to_the_true_ending(seasons, explores):
    game = seasons(autoplay=True, set=[f"/root/Autoplay:explores={explores}"])
    minutes = game.run_until(lambda: game.tree.current_scene_path == "seasons/ending", 1500) / 60
    assert minutes >= 15 and game.state.bosses_beaten == 10
    game.run_for(4)
    assert (game.state.state, game.state.season, game.state.levels_won) == ("game_complete", 2, 10)
    if explores:
        assert game.state.chests_found == 17 and len(game.state.equipment) == 4
        assert game.state.teach_completed and game.state.recall_succeeded


def head_right(game, runs, period, patience):
    """Hold right, and jump for most of each period, until that has got him no further for a while."""
    game.press("right")
    game.press("run", runs)
    furthest, since = 0, 0
    while since < patience * 60 and game.state.state != "won":
        game.press("jump", bool(period) and game.tree.ticks % period < period * 0.7)
        game.step()
        furthest, since = (game.player.x, 0) if game.player.x > furthest + 1 else (furthest, since + 1)
    return furthest


@pytest.mark.parametrize("level", slow_but("lunch_s2", ["lunch_s2", *THEMES[1:]]))
def test_heading_right_stops_at_each_levels_gate(seasons, level):
    gate = GATES[level.removesuffix("_s2")]
    game = seasons(f"levels/{level}", set=[f"Play:start={gate}"], equipment="[dance_shoes, knight]", speed_tier=3)
    section = game.node(gate)
    assert section.x + 200 < head_right(game, True, 50, 2) < section.x + section.get_rect().width


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_holding_right_and_jumping_wins_no_level_even_from_its_boss(seasons, level):
    gate, arena = GATES[level.removesuffix("_s2")], seasons(f"levels/{level}").boss.arena.name
    tries = [("", False, 0, 5), ("", True, 45, 5), (gate, True, 33, 5), (arena, True, 20, 50), (arena, False, 70, 50)]
    for start, runs, period, patience in tries:
        game = seasons(f"levels/{level}", set=[f"Play:start={start}"], equipment="[dance_shoes, knight]")
        head_right(game, runs, period, patience)
        assert game.boss.hits <= 1


@pytest.mark.parametrize(
    ("season", "name"),
    slow_but(
        ("", "Headwind"),
        [(season, name) for season in ("", "_s2") for name in ("Headwind", "Slalom", "SunGate", "Descent")],
    ),
)
def test_flying_along_the_ceiling_gets_nowhere(seasons, season, name):
    game = seasons(f"levels/clouds{season}")
    section = game.node(name)
    game.stand_by(Vector2(section.x + 20, game.root.bounds.y + 60))
    for key in ("right", "run", "jump"):
        game.press(key)
    for _ in range(200):
        game.state.energy = 100.0
        game.step()
    assert game.player.y < game.root.bounds.y + 70 and game.player.x < section.x + section.get_rect().width / 1.4
