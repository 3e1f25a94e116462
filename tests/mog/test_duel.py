from itertools import pairwise

import pytest

from desks import Desk
from duelists import without_effects
from showdown import Vector2


def start(scene, name="mog/duel", level=0, **options):
    figures = {"mog_level": level, "catches": 5 * level, "score": 10 * level}
    game = scene(name, set=[f"/root/State:{key}={value}" for key, value in figures.items()], **options)
    game.state, game.events, game.player, game.fight = map(
        game.node, ("/root/State", "/root/Events", "Player", "Fight")
    )
    return game


def next_volley(game):
    known = set(game.fight.get_children())
    game.run_until(lambda: set(game.fight.get_children()) - known)
    return [shot for shot in game.fight.get_children() if shot not in known]


def landing(game, shot):
    game.player.monitoring = False
    game.run_until(lambda: shot.y >= game.player.y)
    return shot.x


def catch(game, times=1):
    for _ in range(times):
        game.spawn("mog/shake", game.root, position=game.player.position)
        game.step()


def test_showdown_starts_straight_into_the_duel_with_the_arenas_names(scene):
    game = scene("mog")
    game.press("left")
    game.step()
    assert (game.tree.current_scene_path, game.root.name, game.node("/root/State").lives) == ("mog/duel", "Arena", 3)
    assert game.node("Player").x < 270


@pytest.mark.parametrize("x", [150, 270, 400])
def test_he_aims_at_a_player_who_stands_still(scene, x):
    game = start(scene)
    game.player.x = x
    assert landing(game, next_volley(game)[0]) == pytest.approx(x, abs=6)


def test_he_leads_a_player_who_keeps_running(scene):
    game = start(scene)
    game.fight.choose_pattern, game.player.speed, game.player.x = lambda plan: "lead", 60, 60
    game.press("right")
    shot, seen_at = next_volley(game)[0], game.player.x
    assert landing(game, shot) == pytest.approx(game.player.x, abs=6) and game.player.x > seen_at + 80


def test_he_punishes_a_corner_with_every_other_volley(scene):
    game, names = start(scene), []
    game.player.x, game.player.monitoring = 38, False
    for _ in range(5):
        next_volley(game)
        names.append(game.fight.last_pattern)
    assert [name == "pincer" for name in names] == [False, True, False, True, False]


@pytest.mark.parametrize("level", range(7))
def test_a_throw_is_shown_and_heard_before_it_leaves_his_hand(scene, level):
    game = start(scene, level=level)
    shots, opponent = next_volley(game), game.node("Opponent")
    hand, sound = game.node("Opponent/Hand").global_position, game.sounds[-1]
    assert game.node("Opponent/Figure/Throwing").current_animation == "wind_up"
    assert sound == game.fight.plan.patterns[game.fight.last_pattern].sound
    assert all(shot.position == hand and shot.get_node("Guide").is_visible_in_tree() for shot in shots)
    stood = opponent.x
    assert game.run_until(lambda: any(shot.is_launched for shot in shots)) >= 0.45 and opponent.x == stood


def test_each_phase_opens_with_a_new_attack_and_has_its_own_look_and_taunt(scene):
    game, seen, thrown = start(scene), [], set()
    game.player.monitoring = False
    for phase in game.fight.plan.phases:
        next_volley(game)
        assert game.fight.last_pattern not in thrown
        thrown |= set(phase.patterns)
        look = game.node("Effects/Ambience/PhaseLook")
        outfit = tuple(each.name for each in game.tree.get_nodes_in_group("garments") if each.visible)
        seen.append((look.get_node("Bubble/Taunt").text, look.get_node("Lights").modulate, outfit))
        game.root.frame_mog()
    assert [len(set(column)) for column in zip(*seen, strict=True)] == [6, 6, 6]


def test_a_saved_pattern_is_thrown_in_the_running_game_and_a_faulty_one_is_refused(mog_copy):
    live = Desk(mog_copy, "mog/duel")
    live.edit("assets/mog/fight.yaml", "[{seconds: 1.3}]", "[{offsets: [-200, 0, 200]}]")
    live.edit("assets/mog/fight.yaml", "[jab, lead,", "[jab, leed,", good=False)
    assert "there is no pattern 'leed'; did you mean 'lead'?" in live.session.file_error
    live.step(210)
    assert len(live.node("Fight").get_children()) == 3


def test_a_pattern_with_no_way_out_is_not_thrown_and_a_hasty_one_is_slowed(mog_copy, capsys):
    live = Desk(mog_copy, "mog/duel")
    live.edit("assets/mog/fight.yaml", "[{seconds: 1.3}]", "[{path: drop, gap: 60}]")
    live.step(210)
    assert not live.node("Fight").get_children() and "'jab' leaves no way out" in capsys.readouterr().err
    live.edit("assets/mog/fight.yaml", "gap: 60", "gap: 170, seconds: 0.3")
    live.edit("assets/mog/fight.yaml", "jab:\n    wind_up: 0.6", "jab:\n    wind_up: 0.25")
    live.session.restart()
    live.step(205)
    assert live.node("Fight").get_children()[0].flight.launch - live.tree.time > 0.3


def charge(game):
    for _ in range(3):
        game.spawn("mog/wig", game.root, position=game.player.position + (72, 60), velocity=(0, 600))
        game.run_for(0.2)


@pytest.mark.parametrize("control", ["space", "pad_a", "touch"])
def test_three_near_misses_charge_a_pose_that_sends_the_attack_back_for_a_power_up(scene, control):
    game = start(scene)
    game.node("PowerUps").set_physics_process(False)
    poses, blows = game.watch(game.events.posed), game.watch(game.events.opponent_struck)

    def pose():
        game.click("PoseButton/Button") if control == "touch" else game.tap(control)

    pose()
    assert not poses
    charge(game)
    assert game.node("PoseButton/Button").text.startswith("POSE!")
    shot = next_volley(game)[0]
    game.run_until(lambda: shot.y > 560)
    pose()
    game.run_until(lambda: blows, timeout=2)
    assert (len(poses), game.state.lives, game.player.x, game.node("Player/Pose").charge) == (1, 3, 270, 0)
    assert len(game.tree.get_nodes_in_group("power_ups")) == 1
    assert game.run_until(game.fight.get_children) == pytest.approx(1.6, abs=0.05)


def test_each_power_up_falls_well_away_from_the_last(scene):
    game = start(scene)
    spawned = game.watch(game.node("PowerUps").spawned)
    for _ in range(100):
        game.node("PowerUps").spawn()
    places = [power_up.x for (power_up,) in spawned]
    assert min(abs(a - b) for a, b in pairwise(places)) >= 150


def knocked_out(scene):
    game = start(scene, level=5)
    catch(game, 5)
    game.tap("space")  # A late pose.
    game.run_until(lambda: game.node("KnockOut").visible, timeout=4)
    return game


def test_beating_the_last_phase_is_a_knock_out_that_can_end_the_run(scene):
    game = knocked_out(scene)
    game.run_for(4)
    assert not game.tree.get_nodes_in_group("attacks") and not game.tree.get_nodes_in_group("power_ups")
    for key in ("pause", "pause", "down", "enter"):
        game.tap(key)
    assert game.node("Panel/KnockOut").visible and game.node("Result").text == "YOU MOGGED HIM!"
    assert game.tree.saves.get("duel_top_ten", []) == [60]


def test_after_the_knock_out_it_goes_on_faster_with_each_level(scene):
    game, wind_ups = knocked_out(scene), []
    game.tap("enter")
    game.player.monitoring = False
    for _ in range(3):
        wind_ups.append(next_volley(game)[0].flight.launch - game.tree.time)
        game.root.frame_mog()
    assert wind_ups == pytest.approx([0.6 / 1.08**level for level in (1, 2, 3)]) and not game.node("KnockOut").visible


def daily(scene, seed, day="2027-03-01", saves=None, seconds=12, **options):
    game = without_effects(scene("mog/daily", seed=seed, set=[f"/root/State:day={day}"], saves=saves, **options))
    drops, game.path = game.watch(game.node("PowerUps").spawned), []
    for _ in range(seconds * 60):
        game.step()
        game.path.append((game.tree.time, game.node("Player").x, game.node("Ghost").x))
    game.course = game.node("Fight").seed, [round(each.velocity.y, 6) for (each,) in drops[:2]]
    return game


def test_the_daily_fight_depends_on_the_day_alone(scene):
    courses = [daily(scene, *launch, seconds=5).course for launch in [(1,), (2,), (1, "2027-03-02")]]
    assert courses[0] == courses[1] != courses[2]


def test_the_days_best_run_comes_back_as_a_ghost_on_that_day(scene):
    best = daily(scene, 1, autoplay=True)
    assert not best.node("Ghost").visible
    best.tree.close()
    saves = {key: best.tree.saves.get(key, None) for key in ("daily_ghost", "daily_day", "daily_best_score")}
    worse = daily(scene, 2, saves=saves, seconds=5)
    assert worse.node("Ghost").visible and worse.node("/root/State").best_score == saves["daily_best_score"] > 0
    ran = {round(time, 3): x for time, x, _ in best.path}
    assert max(abs(ghost - ran[round(time, 3)]) for time, _, ghost in worse.path) < 14
    assert max(abs(ghost - 270) for _, _, ghost in worse.path) > 50
    worse.tree.close()
    assert worse.tree.saves.get("daily_ghost", None) == saves["daily_ghost"]
    later = daily(scene, 1, "2027-03-02", saves, seconds=0)
    assert not later.node("Ghost").visible and later.node("/root/State").best_score == 0


def test_the_music_thickens_with_the_phase_and_combo_and_thins_on_a_break_and_the_last_life(scene):
    game = start(scene)
    game.fight.set_physics_process(False)

    def heard():
        return {layer for layer, volume in game.node("/root/Audio/Music").layer_volumes.items() if volume}

    assert game.sounds[0] == "mog/music/duel.yaml" and heard() == {"kick", "bass", "hats", "hook", "pad"}
    catch(game, 4)
    assert heard() == {"kick", "bass", "hats", "hook", "pad", "stabs"}
    catch(game)
    assert heard() == {"pad"}
    game.run_for(1.8)
    assert heard() == {"kick", "bass", "hats", "hook", "pad", "stabs", "clap"}
    game.state.lives = 2
    game.spawn("mog/hat", game.root, position=game.player.position, velocity=Vector2.ZERO)
    game.step()
    assert heard() == {"heart", "hats", "pad", "bass"}
