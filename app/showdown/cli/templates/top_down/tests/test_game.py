import numpy as np
import pytest

from showdown.testing import Game, SceneLoader

ONE_WALL = """\
##################
#o...............#
#................#
#................#
#......#.........#
#......#.........#
#......#.........#
#......#.........#
#......#.........#
#......#.........#
##################
"""


def quiet_night(scene: SceneLoader, *settings: str) -> Game:
    """A night on which the clock stands still, and no monster comes unless the test adds it."""
    return scene("night", set=["Schedule:autoplay=", *settings])


def add_slime(game: Game, place: tuple[float, float], **properties: float) -> None:
    game.spawn("monsters/slime", game.node("Dungeon/Horde"), position=place, **properties)


def test_the_title_shows_the_best_result_and_starts_a_night(scene: SceneLoader) -> None:
    game = scene("title", saves={"best": (75, 300)})
    assert game.node("Hud/Menu/Best").text == "Best: 1:15 alight, 300 monsters"
    game.tap("pad_a")
    assert game.root.name == "Night"
    assert game.sounds[:2] == ["sound/title.yaml", "sound/night.yaml"]


def test_500_monsters_find_their_way_round_a_wall_without_piling_up(scene: SceneLoader) -> None:
    game = quiet_night(scene, "Dungeon/Hero:process_mode=disabled", "Dungeon/Hero:hearts=999")
    dungeon, horde = game.node("Dungeon"), game.node("Dungeon/Horde")
    dungeon.grid = ONE_WALL
    game.node("Dungeon/Hero").position = dungeon.map_to_local((14, 6))
    for number in range(500):
        add_slime(game, (62 + number % 20 * 13, 62 + number // 20 * 16), speed=700)  # Hurried, to save time.

    def all_are_past_the_wall() -> bool:
        assert not dungeon.are_solid(horde.points).any()
        return len(horde.points) == 500 and (horde.points[:, 0] > 8 * 48).all()

    game.run_until(all_are_past_the_wall, timeout=10)
    for monster in horde.get_children():
        monster.speed = 50
    game.run_for(0.4)
    gaps = np.linalg.norm(horde.points[:, None] - horde.points, axis=2)
    assert np.median(np.sort(gaps)[:, 1]) > horde.radius


def test_the_horde_grows_to_500_and_no_further(scene: SceneLoader) -> None:
    game = scene("night")
    game.node("Schedule").seek(100)
    for _ in range(1000):
        game.node("Dungeon/Horde").spawn()
    assert game.node("Dungeon/Horde").get_child_count() == 500


def test_the_hero_burns_monsters_unasked_and_collects_their_embers(scene: SceneLoader) -> None:
    game = quiet_night(scene)
    hero, embers = game.node("Dungeon/Hero"), game.node("Dungeon/Embers")
    add_slime(game, hero.position + (200, 0))
    game.run_until(lambda: embers.count == 1, timeout=2)
    assert (game.root.kills, hero.embers) == (1, 0)
    game.press("right")
    game.run_until(lambda: hero.embers == 1, timeout=2)


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_a_level_pauses_the_game_until_one_of_three_upgrades_is_chosen(scene: SceneLoader, device: str) -> None:
    game = quiet_night(scene, "Dungeon/Hero:embers=5")
    level_up = game.node("Hud/LevelUp")
    game.step(2)
    assert game.tree.paused
    if device == "mouse":
        game.click("Hud/LevelUp/Cards/Right")
    for button in {"keyboard": ["d", "enter"], "gamepad": ["pad_dpad_right", "pad_a"], "mouse": []}[device]:
        game.tap(button)
    assert level_up.taken == [level_up.offered[2].title]
    assert not game.tree.paused


def test_every_upgrade_adds_what_its_file_says(scene: SceneLoader) -> None:
    game = quiet_night(scene)
    level_up = game.node("Hud/LevelUp")
    for _ in range(60):
        level_up.offer()
        upgrade = level_up.offered[0]
        node = game.node("Dungeon/Hero").get_node(upgrade.node)
        expected = {name: getattr(node, name) + amount for name, amount in upgrade.adds.items()}
        level_up.choose(0)
        assert {name: getattr(node, name) for name in expected} == expected
    assert len(set(level_up.taken)) == len(game.tree.resources.list_assets("upgrades"))


def test_a_touch_costs_one_heart_at_a_time_and_the_last_loses(scene: SceneLoader) -> None:
    game = quiet_night(scene, "Dungeon/Hero:hearts=2")
    add_slime(game, game.node("Dungeon/Hero").position, health=999)
    game.run_for(0.5)
    assert game.node("Dungeon/Hero").hearts == 1
    game.run_until(lambda: game.node("Hud/Result").visible, timeout=1)
    assert game.node("Hud/Result/Heading").text == "Snuffed out"


def test_lasting_until_dawn_wins_and_is_saved(scene: SceneLoader) -> None:
    game = scene("night", kills=7, saves={"best": (75, 300)})
    game.node("Schedule").seek(119.9)
    game.run_for(1)
    assert game.node("Hud/Result/Heading").text == "You saw the dawn!"
    assert game.tree.saves.get("best", ()) == (120, 7)
    game.tap("enter")
    assert game.root.kills == 0 and not game.tree.paused
