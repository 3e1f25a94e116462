import pytest
from scripts.hero import Hero

from showdown import is_instance_valid
from showdown.testing import Game, SceneLoader

TILE = 16
GRASS = 12.5  # The row of someone who stands on the meadow's low ground.


def hero_at(game: Game, column: float, row: float = GRASS) -> Hero:
    hero: Hero = game.node("Map/Things/Hero")
    hero.position = column * TILE, row * TILE
    game.step(3)
    return hero


def test_a_held_jump_clears_three_tiles_and_a_tap_does_not(scene: SceneLoader) -> None:
    game = scene("levels/meadow")
    hero = hero_at(game, 3)
    game.tap("jump")
    game.run_until(lambda: hero.velocity.y >= 0)
    assert hero.y > (GRASS - 2.5) * TILE
    game.run_until(hero.is_on_floor)
    game.press("jump")
    game.run_until(lambda: hero.y < (GRASS - 3) * TILE, timeout=1)


@pytest.mark.parametrize(("seconds_late", "jumps"), [(0.05, True), (0.15, False)])
def test_a_jump_works_just_after_leaving_a_ledge(scene: SceneLoader, seconds_late: float, jumps: bool) -> None:
    game = scene("levels/meadow")
    hero = hero_at(game, 48.5, GRASS - 2)
    game.press("right")
    game.run_until(lambda: not hero.is_on_floor())
    game.run_for(seconds_late)
    game.tap("jump")
    assert (hero.velocity.y < 0) == jumps


def test_a_jump_pressed_just_before_landing_still_counts(scene: SceneLoader) -> None:
    game = scene("levels/meadow")
    hero = hero_at(game, 3, GRASS - 2)
    game.run_until(lambda: hero.y > (GRASS - 0.5) * TILE)
    assert not hero.is_on_floor()
    game.tap("jump")
    game.run_until(lambda: hero.velocity.y < 0, timeout=0.2)


def test_the_hero_jumps_up_through_a_plank_and_stands_on_it(scene: SceneLoader) -> None:
    game = scene("levels/meadow")
    hero = hero_at(game, 22)
    game.press("jump")
    game.run_for(1)
    assert hero.is_on_floor()
    assert hero.y == pytest.approx((GRASS - 3) * TILE, abs=1)


def test_landing_on_a_snail_beats_it_and_walking_into_one_does_not(scene: SceneLoader) -> None:
    game = scene("levels/meadow")
    snail = game.root.find_child("Snail*")
    hero = hero_at(game, snail.x / TILE, GRASS - 2)
    game.run_until(lambda: not is_instance_valid(snail), timeout=2)
    assert hero.in_control
    game.spawn("snail", position=hero.position + (TILE, 0))
    game.run_until(lambda: not hero.in_control, timeout=1)


def test_spikes_start_the_level_again(scene: SceneLoader) -> None:
    game = scene("levels/meadow", coins=5)
    hero = hero_at(game, 53.5)
    game.run_until(lambda: not is_instance_valid(hero), timeout=2)
    assert "sounds/hurt.yaml" in game.sounds
    assert game.root.coins == 0


def test_the_flag_saves_the_best_coins_and_the_title_continues_from_there(scene: SceneLoader) -> None:
    game = scene("levels/meadow", saves={"best_coins": {"levels/meadow": 2}})
    hero_at(game, 68)
    game.press("right")
    game.run_until(lambda: game.tree.current_scene_path == "levels/orchard", timeout=5)
    game.tree.change_scene_to_file("title")
    game.step()
    assert game.node("BestCoins").text == "Best: 3 coins"
    assert game.node("Menu/Play").text == "Continue"
    game.click("Menu/Play")
    game.run_until(lambda: game.tree.current_scene_path == "levels/orchard", timeout=1)


def test_the_options_pause_a_level_and_can_leave_it(scene: SceneLoader) -> None:
    game = scene("levels/meadow")
    game.tap("pad_start")
    assert game.tree.paused
    game.click("Hud/Options/Leave")
    game.run_until(lambda: game.tree.current_scene_path == "title", timeout=1)
    assert not game.tree.paused


def test_the_bot_gets_through_the_last_level_to_the_ending_unhurt(scene: SceneLoader) -> None:
    game = scene("title", autoplay=True, saves={"continue_from": "levels/moonrise"})
    game.run_until(lambda: game.tree.current_scene_path == "ending", timeout=30)
    assert "sounds/hurt.yaml" not in game.sounds
