import pytest
from pytest import approx

from support import slow_but

ROOMS = [
    ("lunch", "Aisles", "Cola"),
    ("soccer", "Stands", "Mushroom"),
    ("tanzstunde_s2", "Ballroom", "Backstage"),
    ("minigolf", "Hole", "BallReturn"),
    ("clouds_s2", "SunGate", "Upperworld"),
]


def take_the_drain(game):
    game.stand_by("Aisles/Drain")
    game.press("sneak")
    game.run_for(1.2)
    game.release("sneak")
    return game.play.place.name


@pytest.mark.parametrize(("level", "section", "room"), slow_but(ROOMS[0], ROOMS))
def test_each_room_is_reached_by_input_from_the_start_of_its_section(seasons, level, section, room):
    game = seasons(f"levels/{level}", autoplay=True, set=["/root/Autoplay:explores=true", f"Play:start={section}"])
    if section == "SunGate":
        game.stand_by("SunGate/ByTheCloud")  # This section begins in the open air.
    game.until_in(room, 30)
    assert game.tree.audio.reverb > 0 and game.sounds.count(game.play.place.music.song) == 1
    assert game.play.place.music.song != game.root.music.song and not game.root.music.can_process()


def test_a_portal_may_need_sneaking_and_works_once(seasons):
    game = seasons("levels/lunch")
    game.stand_by("Aisles/Drain")
    game.run_for(1)
    assert game.play.place is game.root and take_the_drain(game) == "Cola"
    game.leave_by_the_door()
    gap = game.node("Aisles/Drain").box().x - game.player.box().end.x
    assert 0 < gap < 12 and game.tree.audio.reverb == 0
    assert take_the_drain(game) == "Lunch"


def test_the_level_is_as_it_was_left(seasons):
    game = seasons("levels/lunch")
    game.stand_by("Aisles/Coffee")
    take_the_drain(game)

    def level():
        things = [
            (node.get_path(), node.position) for node in game.node("Aisles").get_children() if hasattr(node, "lift")
        ]
        return things, game.root.clock, game.play.time_left

    before = level()
    game.run_for(2)
    game.leave_by_the_door()
    assert level() == before and not game.root.has_node("Aisles/Coffee")


def test_dying_in_a_room_stays_in_it_and_keeps_the_levels_checkpoint(seasons):
    game = seasons("levels/lunch")
    game.stand_by("Aisles/Checkpoint")
    take_the_drain(game)
    game.player.die()
    game.run_for(1)
    assert game.player.position == approx(game.play.place.start_point(), abs=0.2)
    game.leave_by_the_door()
    assert game.play.checkpoint == game.node("Aisles/Checkpoint").global_position


def test_a_used_portal_is_fresh_in_the_other_season_and_after_quitting(seasons):
    game = seasons(state="playing")
    for onward in ("start_next_season", "quit_to_title", None):
        game.until_in("Lunch")
        assert take_the_drain(game) == "Cola"
        if onward:
            getattr(game.node("/root/Campaign"), onward)()
            game.run_for(0.7)
        if onward == "quit_to_title":
            assert game.tree.audio.reverb == 0
            for _ in range(2):
                game.tap("enter")
                game.run_for(0.7)


@pytest.mark.parametrize("level", ["soccer", "soccer_s2"])
def test_the_mushroom_house_holds_the_only_tailored_clothes_in_each_season(seasons, level):
    game = seasons(f"levels/{level}")
    game.stand_by("Stands/Toadstool")
    game.until_in("Mushroom")
    for _ in range(2):
        game.stand_by(game.play.place.get_node("Grotto/Chest"))
        game.step(5)
    assert (game.state.equipment, game.state.chests_found, game.state.score) == (["tailored_clothes"], 1, 1100)


@pytest.mark.parametrize("entered_at", slow_but(0, [0, 0.6, 1.3, 2.4, 3.7]))
def test_leaving_backstage_never_lands_on_a_dancer(seasons, entered_at):
    game = seasons("levels/tanzstunde_s2", set=[f".:clock={entered_at}"])
    game.stand_by("Ballroom/StageDoor")
    game.until_in("Backstage")
    # One more couple, right outside the door.
    game.add("hazard", 50, "Ballroom", item="couple", floor=2, motion="waltz", reach=(1, 0), period=2.4)
    game.leave_by_the_door()
    hits, game.player.vitals.invulnerable_left = game.watch(game.player.vitals.hit), 0
    game.run_for(2.5)
    assert (
        not hits and game.play.place is game.root and game.player.x > game.node("Ballroom/StageDoor").global_position.x
    )


@pytest.mark.usefixtures("opengl")
def test_the_wipe_is_a_circle_around_the_player(seasons):
    game = seasons("levels/soccer")
    game.stand_by("Stands/Toadstool")
    game.run_until(lambda: 0 < (game.node("Play/Wipe/Circle").get_shader_parameter("radius") or 0) < 100)
    middle, image = game.player.get_screen_transform().origin - (0, 28), game.screenshot()
    assert [sum(image.getpixel(middle + offset)) < 120 for offset in ((55, 0), (0, 55), (85, 85))] == [
        False,
        False,
        True,
    ]
