def test_editing_season_1_while_playing_season_2_changes_the_level_around_the_player(game_desk):
    desk = game_desk("seasons", "seasons/levels/lunch_s2")
    player, aisles = desk.node("Play/Player"), desk.node("Aisles")
    player.teleport((aisles.x + 24.5 * 36, 468))  # On a pretzel, under the trolley's nose.
    player.vitals.invulnerable_left = 9.0
    desk.step(40)
    place, next_x, snacks = player.position, desk.node("Freezers").x, aisles.get_child_count()

    level = "scenes/seasons/levels/lunch.yaml"
    desk.edit(
        level, "      " + "#" * 46 + "\n      " + "#" * 46 + "\n", "      " + "#" * 48 + "\n      " + "#" * 48 + "\n"
    )
    desk.edit(level, "column: 27, motion: patrol, reach: [8, 0],", "column: 21, motion: still, reach: [8, 0],")
    desk.step(3)

    trolley = desk.node("Entrance/Trolley")
    assert desk.node("Play/Player") is player and player.position == place and player.is_on_floor()
    assert desk.node("Freezers").x == next_x + 72 and aisles.get_child_count() == snacks
    assert trolley.global_position == (21.5 * 36, 396) and trolley.period == 3.4, "on the crates, at Season 2's pace"
    assert desk.node("/root/State").score == 100


def test_editing_a_script_in_mid_level_leaves_it_playable(game_desk):
    desk = game_desk("seasons", "seasons/levels/lunch", autoplay=True)
    desk.step(60)
    desk.edit(
        "scripts/seasons/things/placed.py",
        "    lift: float",
        "    colour: str = observed('red', '_resettle')\n    lift: float",
    )
    desk.step(200)
    assert desk.node("Entrance/Trolley").colour == "red" and desk.node("/root/State").score > 200
    assert not desk.session.script_error
