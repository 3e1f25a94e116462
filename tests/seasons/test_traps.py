"""The guard and the ambushes."""

import pytest

AMBUSHES = {
    "lunch": ("Freezers/Freezer", "Freezers/ByTheFreezer"),
    "soccer": ("Flood/Mascot", "Flood/ByTheMascot"),
    "minigolf": ("LastGreen/Gnome", "LastGreen/ByTheGnome"),
    "clouds": ("SunGate/Cloudlet", "SunGate/ByTheCloud"),
}


def leap(game, keys, after_marker):
    """Come along the platform, past the shoes, and jump. Gives the least clearance over the guard, if he passes."""
    guard, player = game.node("Cloakroom/Guard").global_position, game.player
    game.stand_by("Cloakroom/Shoes", -1)
    for key in ("right", *keys):
        game.press(key)
    game.run_until(lambda: player.x >= game.node("Cloakroom/TakeOff").global_position.x + after_marker, 3)
    game.press("jump")
    clearances = []
    for _ in range(100):
        game.step()
        if abs(player.x - guard.x) < 34:
            clearances.append(guard.y - 200 - player.y)
    return min(clearances) if player.x > guard.x + 34 else None


@pytest.mark.parametrize("tier", [0, 3])
@pytest.mark.parametrize("after_marker", [0, 28, 42])
@pytest.mark.sampled(6)
def test_a_walking_jump_fails_at_the_guard_however_late(seasons, tier, after_marker):
    assert leap(seasons("levels/tanzstunde_s2", speed_tier=tier), [], after_marker) is None


@pytest.mark.parametrize("tier", [0, 3])
@pytest.mark.sampled(2)
def test_a_running_jump_from_the_marker_clears_the_guard_with_room_to_spare(seasons, tier):
    assert leap(seasons("levels/tanzstunde_s2", speed_tier=tier), ["run"], 0) > 20
    assert leap(seasons("levels/tanzstunde_s2", speed_tier=tier), ["run"], -40) is not None


@pytest.mark.parametrize(("equipment", "passes"), [("[dance_shoes]", False), ("[tailored_clothes]", True)])
def test_on_foot_only_tailored_clothes_get_past_the_guard(seasons, equipment, passes):
    game = seasons("levels/tanzstunde_s2", equipment=equipment)
    game.stand_by("Cloakroom/Guard", -4.5)
    for key in ("right", "run"):
        game.press(key)
    game.step(12)
    game.press("jump")
    game.run_for(1.2)
    assert (game.player.x > game.node("Cloakroom/Guard").global_position.x) == passes


def walk_up_to(seasons, level, *keys):
    game = seasons(f"levels/{level}")
    ambush, checkpoint = map(game.node, AMBUSHES[level.removesuffix("_s2")])
    game.stand_by(checkpoint)
    game.step(3)
    deaths = game.watch(game.player.vitals.died)
    for key in ("right", *keys):
        game.press(key)
    return game, ambush, deaths


@pytest.mark.parametrize("level", AMBUSHES)
@pytest.mark.sampled(4)
def test_an_ambush_is_harmless_in_season_1_and_kills_just_once_in_season_2(seasons, level):
    for name, expected in ((level, 0), (f"{level}_s2", 1)):
        game, ambush, deaths = walk_up_to(seasons, name, "run")
        game.run_until(lambda: game.player.x > ambush.global_position.x + 140 and not game.player.is_dead, 8)  # noqa: B023
        assert len(deaths) == expected


def test_sneaking_does_not_wake_it(seasons):
    game, ambush, deaths = walk_up_to(seasons, "lunch_s2", "sneak")
    game.run_until(lambda: game.player.x > ambush.global_position.x + 100, 8)
    assert not deaths and ambush.armed


def test_it_rearms_only_after_both_distance_and_time(seasons):
    game, ambush, deaths = walk_up_to(seasons, "lunch_s2")
    game.run_until(lambda: deaths)
    game.release("right")
    game.run_for(1)
    game.stand_by(ambush, -45)
    game.run_for(1)
    game.stand_by(ambush, -4)
    assert not ambush.armed, "far away, but too soon"
    game.run_for(5)
    assert not ambush.armed, "late enough, but too near"
    game.stand_by(ambush, -15)
    assert ambush.armed


@pytest.mark.parametrize("level", AMBUSHES)
@pytest.mark.sampled(4)
def test_a_respawn_right_on_an_armed_ambush_does_not_kill_again(seasons, level):
    game = seasons(f"levels/{level}_s2")
    ambush, deaths = game.node(AMBUSHES[level][0]), game.watch(game.player.vitals.died)
    game.play.checkpoint = ambush.global_position
    game.player.die()
    game.run_for(6)
    assert len(deaths) == 1 and game.player.position.distance_to(ambush.global_position) < 1
