import pytest

ARENAS = {"lunch": "Till", "soccer": "DugOut", "tanzstunde": "Stage", "minigolf": "Eighteenth", "clouds": "Sunset"}
LEVELS = [theme + season for season in ("", "_s2") for theme in ARENAS]


@pytest.fixture
def fight(seasons):
    def start(level="lunch", **options):
        return seasons(f"levels/{level}", set=[f"Play:start={ARENAS[level.removesuffix('_s2')]}"], **options)

    return start


def begin(game):
    game.press("right")
    game.run_until(lambda: game.boss.stage == "attacking", 6)
    game.release("right")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_three_hits_win_and_nearly_every_attack_can_be_dodged(fight, level):
    game = fight(level, autoplay=True)
    assert 25 < game.run_until(lambda: game.state.state == "won", 70) < 55
    assert (game.boss.hits, game.state.bosses_beaten, game.boss.phases_done) == (3, 1, 3 + level.endswith("_s2"))
    assert game.play.tally.hits_taken <= 1


def test_a_shot_is_harmless_for_as_long_as_it_is_announced(fight):
    begin(game := fight())
    game.step(2)
    (shot,) = game.tree.get_nodes_in_group("shots")
    game.stand_by(shot, -0.5)
    assert shot.get_node("Sign").visible and "seasons/sfx/warn.yaml" in game.sounds
    assert 0.75 < game.run_until(lambda: game.state.energy < 100, 2) < 1


def test_landing_on_him_hurts_until_he_is_open_and_a_missed_opening_comes_again(fight):
    begin(game := fight())
    game.run_for(0.6)
    for stage, hits in (("attacking", 0), ("open", 1)):
        game.player.vitals.invulnerable_left = 99.0 * hits
        if hits:
            for awaited in ("open", "attacking", "open"):
                game.run_until(lambda awaited=awaited: game.boss.stage == awaited, 10)
        assert game.boss.stage == stage
        game.stand_by(game.boss.global_position - (0, 170))
        game.run_for(0.4)
        assert (game.boss.hits, game.play.tally.hits_taken) == (hits, 1)


def test_the_arena_holds_the_player_until_a_death_which_keeps_the_hits(fight):
    begin(game := fight())
    game.boss._take_hit(game.player)
    game.player.vitals.invulnerable_left = 99.0
    game.press("left")
    game.run_for(4)
    assert game.player.x > game.boss.arena.x
    game.release("left")
    game.play.checkpoint = game.node("Checkout/AtTheTill").global_position
    game.player.die()
    game.run_for(1.5)
    assert (game.boss.stage, game.boss.hits, game.root.arena, game.tree.get_nodes_in_group("shots")) == (
        "waiting",
        1,
        None,
        [],
    )
    begin(game)
    assert game.boss.phase.name == "Trolleys" and game.root.view_corner.x == game.boss.arena.x


@pytest.mark.parametrize("section", ["Turnstile", "Terrace"])
@pytest.mark.parametrize("tier", [0, 3])
@pytest.mark.parametrize("equipment", ["[]", "[soccer_shoes]"])
@pytest.mark.slow
def test_the_ball_rings_the_bell_that_opens_the_gate_in_any_shoes(seasons, section, tier, equipment):
    game = seasons(
        "levels/soccer_s2", autoplay=True, set=[f"Play:start={section}"], speed_tier=tier, equipment=equipment
    )
    gate, bell = game.node(f"{section}/Gate"), game.node(f"{section}/Bell")
    game.run_until(lambda: bell.rung, 20)
    assert game.player.x < gate.global_position.x
    game.run_until(lambda: game.player.x > gate.global_position.x + 40, 10)


def test_the_scoreboard_counts_goals_and_tackles(seasons):
    game = seasons("levels/soccer", equipment="[soccer_shoes]")
    game.stand_by("WarmUp/Cone")
    game.stand_by("WarmUp/Board")
    game.node("WarmUp/Goal").on_ball(game.node("WarmUp/Ball/Ball"))
    game.step()
    assert [game.node(f"WarmUp/Board/{side}").text for side in ("Us", "Them")] == ["1", "1"]


@pytest.mark.parametrize("theme", ARENAS)
@pytest.mark.sampled(5)
def test_season_2_changes_the_ground_and_lights_the_night(seasons, theme):
    day, night = (
        {each.name: each.grid for each in seasons(f"levels/{theme}{season}").root.sections} for season in ("", "_s2")
    )
    assert sum(day[name] != night[name] for name in day) >= 2
    assert seasons(f"levels/{theme}_s2").node("Dark/Lantern").shadow_enabled
