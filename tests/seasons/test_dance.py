import pytest
from pytest import approx

PORTALS = {"Backstage": ("tanzstunde_s2", "Ballroom/StageDoor"), "Upperworld": ("clouds_s2", "SunGate/Skylight")}


def go_in(game, room):
    game.stand_by(PORTALS[room][1])
    game.until_in(room)


def step_up(game):
    game.stand_by(game.play.place.sections[0].get_node("Floor"))
    game.run_until(lambda: game.state.state == "dancing", 1)


@pytest.fixture
def dancing(seasons):
    """On the floor of a room, with a quick beat and a short count-in."""

    def start(room, *assignments, **state):
        quick = ["/root/Dance:beat=0.4", "/root/Dance:count_in=1", "/root/Dance:rest=0.2", *assignments]
        game = seasons(f"levels/{PORTALS[room][0]}", set=quick, **state)
        go_in(game, room)
        step_up(game)
        return game

    return start


def dance(game, steps=None, late=0.0):
    game.run_until(lambda: game.dance.phase == "try", 6)
    for index, step in enumerate(steps or game.dance.combo):
        game.run_until(lambda: game.dance.time >= game.dance.time_of(index) + late - 0.01, 1)  # noqa: B023
        game.tap(step)


def finish(game):
    game.run_until(lambda: game.state.state == "playing", 2)


def test_the_partner_shows_it_once_while_input_is_ignored(dancing):
    game, shown = dancing("Backstage"), []
    place = game.player.position
    while game.dance.phase == "watch":
        assert game.node("/root/Dance/BeatBar/Heading").text in ("WATCH!", "")
        shown[len(game.dance.grades) :] = [game.dance.partner_pose]
        game.tap("left")
    assert shown[1:] == game.dance.combo and game.state.dance_credits == 0
    assert game.player.position == approx(place, abs=0.2) and game.dance.phase == "try"


@pytest.mark.parametrize(
    ("step", "late", "grade"),
    [
        ("left", 0, "perfect"),
        ("left", -0.12, "good"),
        ("left", 0.12, "good"),
        ("left", -0.19, "miss"),
        ("right", 0, "miss"),
    ],
)
@pytest.mark.sampled(3)
def test_a_step_is_graded_and_paid_for(dancing, step, late, grade):
    game = dancing("Upperworld", energy=50)
    energy = game.state.energy
    dance(game, [step], late)
    paid = grade != "miss"
    assert game.dance.grades == [grade] and game.state.score == 0
    assert (game.state.energy, game.state.dance_credits) == (energy - 5 * paid, 10 * paid)


def test_the_lesson_loops_on_a_miss_until_one_clean_pass(dancing):
    game = dancing("Backstage", energy=20)
    dance(game, ["left", "left"])
    game.run_until(lambda: game.dance.phase == "try", 1)
    game.run_until(lambda: game.dance.phase == "missed", 1)
    assert not game.state.teach_completed
    dance(game)
    finish(game)
    assert game.state.teach_completed and game.state.dance_credits == 90 and not game.player.is_dead


@pytest.mark.slow
def test_a_recall_is_one_attempt_a_visit_and_its_chest_comes_once(dancing):
    game = dancing("Upperworld")
    assert game.dance.phase == "try"
    dance(game, ["jump"])
    finish(game)
    game.run_for(0.5)
    assert game.state.state == "playing" and not game.state.recall_succeeded
    for _ in range(2):
        game.leave_by_the_door()
        go_in(game, "Upperworld")
        step_up(game)
        dance(game)
        finish(game)
        assert (game.state.recall_succeeded, game.state.chests_found, game.state.score) == (True, 1, 1000)
    assert game.sounds.count("seasons/music/gag.yaml") == 1 and game.state.dance_credits == 160


@pytest.mark.slow
def test_repeating_the_dance_farms_no_item_points(seasons):
    game, scores = seasons("levels/tanzstunde_s2", set=["/root/Dance:beat=0.36", "/root/Dance:count_in=1"]), []
    for _ in range(2):
        go_in(game, "Backstage")
        for snack in [node for node in game.play.place.walk() if node.name.startswith("Snack")]:
            game.stand_by(snack)
        step_up(game)
        dance(game)
        finish(game)
        game.leave_by_the_door()
        scores.append((game.state.score, game.state.dance_credits))
    assert scores == [(300, 80), (300, 160)]


def test_hazards_and_items_wait_for_the_dance(dancing):
    game = dancing("Backstage")
    floor = game.play.place.sections[0]
    couple = game.spawn("seasons/things/hazard", floor, column=12, motion="waltz", reach=(0.5, 0))
    game.spawn("seasons/things/item", floor, column=12)
    place = couple.position
    game.run_for(1)
    assert couple.position == place and (game.state.energy, game.state.score) == (100, 0)


@pytest.mark.parametrize(("room", "known"), [("Backstage", False), ("Backstage", True), ("Upperworld", True)])
def test_a_timeout_teaches_nothing_and_loses_nothing(dancing, room, known):
    game = dancing(room, "/root/Dance:timeout=10.5", teach_completed=known)
    countdown, heading = (game.node(f"/root/Dance/BeatBar/{name}") for name in ("Countdown", "Heading"))
    assert countdown.color == (1, 1, 1, 1)
    dance(game, game.dance.combo[:7])
    assert countdown.color != (1, 1, 1, 1)
    game.dance.visit_left = 0.05
    game.run_until(lambda: heading.text == "TIME'S UP!", 1)
    game.tap(game.dance.combo[7])
    assert game.run_until(lambda: game.state.state == "transition", 2) == approx(0.8, abs=0.04)
    game.until_in(game.root.name)
    assert (game.state.teach_completed, game.state.recall_succeeded, game.state.dance_credits) == (known, False, 70)
    assert "seasons/sfx/times_up.yaml" in game.sounds and not game.dance.visible


def test_the_limit_covers_the_whole_visit(seasons):
    game = seasons("levels/tanzstunde_s2", set=["/root/Dance:timeout=1"])
    go_in(game, "Backstage")
    game.until_in("Tanzstunde", 3)
    assert seasons("title").dance.timeout == 300
