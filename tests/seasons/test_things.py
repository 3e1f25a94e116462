import pytest
from pytest import approx

from showdown import ShowdownError


def touch(game, kind, item):
    thing = game.add(kind, game.player.x / 36, item=item)
    game.step(3)
    return thing


@pytest.mark.parametrize(
    ("item", "effect"),
    [
        ("banana", lambda game: game.state.energy == 90),
        ("coffee", lambda game: game.state.speed_tier == 1),
        ("star", lambda game: game.player.vitals.star_left > 6),
        ("clock", lambda game: game.play.time_left > 160),
        ("knight", lambda game: game.state.equipment == ["knight"]),
    ],
)
def test_each_kind_of_item_is_worth_100_points_and_has_its_effect(field, item, effect):
    game = field(energy=50)
    assert not effect(game)
    touch(game, "item", item)
    game.step(10)
    assert effect(game) and game.state.score == 100


def test_an_item_that_is_not_in_the_catalogue_is_an_error(field):
    with pytest.raises(ShowdownError, match=r"Flat/Item.*no item 'bnana'"):
        field().add("item", 5, item="bnana")


@pytest.mark.parametrize("gear", ["knight", "soccer_shoes", "dance_shoes", "tailored_clothes"])
def test_equipment_shows_on_the_player_and_the_hud(field, gear):
    game = field()
    shown = [game.player.get_node(f"Figure/{gear}"), game.play.hud.get_node(f"Equipment/{gear}")]
    assert not any(node.visible for node in shown)
    touch(game, "item", gear)
    assert all(node.visible for node in shown)


@pytest.mark.parametrize(
    ("item", "equipment", "energy", "knockback", "hurt", "invulnerable"),
    [("mop", "[]", 75, 260, 0.35, 1.4), ("mop", "[knight]", 87.5, 130, 0.35, 1.4), ("couple", "[]", 85, 320, 0.5, 2)],
)
def test_a_hit_costs_energy_and_a_speed_tier_once(field, item, equipment, energy, knockback, hurt, invulnerable):
    game = field(equipment=equipment, speed_tier=2)
    vitals, seen = game.player.vitals, []
    vitals.hit.connect(lambda: seen.append((*game.player.velocity, vitals.hurt_left, vitals.invulnerable_left)))
    touch(game, "hazard", item)
    game.run_for(1)
    assert seen == [(-knockback, -knockback, hurt, invulnerable)]
    assert (game.state.energy, game.state.speed_tier) == (energy, 1)


def test_a_star_knocks_hazards_away(field):
    game = field()
    touch(game, "item", "star")
    touch(game, "hazard", "trolley")
    game.run_for(1)
    assert game.state.energy == 100 and not game.tree.get_nodes_in_group("hazards")


@pytest.mark.parametrize("end", ["hazard", "pit", "liquid"])
def test_he_comes_back_at_the_last_checkpoint_with_full_energy(field, end):
    game = field("#" * 12 + {"hazard": "###", "pit": "...", "liquid": "~~~"}[end] + "###", energy=10)
    flag = game.add("checkpoint", 6)
    if end == "hazard":
        game.add("hazard", 13)
    respawns = game.watch(game.play.respawned)
    game.press("right")
    game.run_until(lambda: respawns, 6)
    assert game.player.position == flag.global_position and game.state.energy == 100


def test_the_timer_turns_red_and_then_sends_him_back_to_the_start(seasons):
    game = seasons("levels/lunch", set=["Play:time_left=10.5", "Play:start=Aisles"])
    label, respawns = game.node("Play/Hud/Time"), game.watch(game.play.respawned)
    game.step()
    assert (label.text, label.color) == ("0:11", (1, 1, 1, 1))
    game.run_for(0.6)
    assert label.color == game.play.hud.warning_color
    game.play.time_left = 0.1
    game.run_until(lambda: respawns, 2)
    assert game.player.position == game.root.start_point() and game.play.time_left == game.root.time_limit


def test_things_find_their_own_height_and_follow_an_edit(field):
    game = field("........==", "", "......./##", "##########")
    on_slope, low, high = game.add("decor", 7), game.add("decor", 8), game.add("decor", 8, floor=2, lift=1)
    rider = game.spawn("seasons/things/item", game.add("platform", 1, lift=6, motion="bob", reach=(0, -2)))
    assert [thing.global_position.y for thing in (on_slope, low, high, rider)] == [486, 468, 360, approx(324, abs=1)]
    game.node("Flat").set_cell((8, 2))
    game.run_for(1.9)
    assert low.global_position.y == 504 and rider.global_position.y == approx(252, abs=1)


def test_a_platform_on_the_beat_drops_him_when_it_goes(field):
    game = field()
    game.stand_by(game.add("platform", 10, lift=6, period=2, presence=0.5))
    game.run_for(0.7)
    assert game.player.y == approx(324, abs=0.2)
    game.run_for(1)
    assert game.player.y == approx(468, abs=0.2)


@pytest.mark.parametrize(
    ("level", "equipment", "points"),
    [("soccer", "[]", 0), ("soccer", "[soccer_shoes]", 500), ("soccer_s2", "[soccer_shoes]", 1000)],
)
@pytest.mark.sampled(2)
def test_a_goal_scores_only_with_soccer_shoes(seasons, level, equipment, points):
    game = seasons(f"levels/{level}", equipment=equipment)
    game.stand_by("WarmUp/Ball", -1.5)
    in_the_net = game.watch(game.node("WarmUp/Goal/Net").body_entered)
    game.press("right")
    game.run_until(lambda: in_the_net, 5)
    game.release("right")
    game.run_for(1)
    assert game.state.score == points


@pytest.mark.parametrize(("level", "alpha"), [("lunch", 1), ("lunch_s2", 0)])
def test_season_2_hides_hazards_until_they_are_near(seasons, level, alpha):
    game = seasons(f"levels/{level}")
    game.run_for(0.3)
    assert game.node("Entrance/Trolley/Look").alpha == alpha
    game.stand_by("Entrance/Trolley", -5)
    game.run_for(0.3)
    assert game.node("Entrance/Trolley/Look").alpha == 1
