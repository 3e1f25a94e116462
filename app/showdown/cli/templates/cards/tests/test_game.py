from typing import Any

from scripts.data import CardData, FoeData

from showdown.testing import Game, SceneLoader


def fight(scene: SceneLoader, *cards: str, **saves: Any) -> Game:
    """A battle with these cards in the hand. An earlier win keeps the rules from popping up."""
    game = scene("battle", saves={"deck": [f"cards/{card}.yaml" for card in cards], "wins": 1, **saves})
    game.run_for(0.4)
    return game


def drag(game: Game, card: str, target: str) -> None:
    game.drag(next(held for held in game.root.hand.cards if held.file == f"cards/{card}.yaml"), target)
    game.run_for(0.3)


def end_turn(game: Game) -> None:
    game.tap("end_turn")
    game.run_for(1.3)


def test_an_attack_is_dragged_on_to_the_foe_and_costs_acorns(scene: SceneLoader) -> None:
    game = fight(scene, "fork", "fork")
    foe = game.node("Foe")
    drag(game, "fork", "Knight")
    assert (foe.health, game.root.acorns) == (foe.max_health, 3)
    drag(game, "fork", "Foe")
    assert (foe.health, game.root.acorns) == (foe.max_health - 12, 1)
    assert "sounds/hit.yaml" in game.sounds
    drag(game, "fork", "Foe")
    assert (foe.health, game.root.acorns) == (foe.max_health - 12, 1)


def test_keys_and_gamepad_pick_a_card_up_and_put_it_back_or_play_it(scene: SceneLoader) -> None:
    for accept, cancel in (("enter", "escape"), ("pad_a", "pad_b")):
        game = fight(scene, "button", "button", "button")
        for button in (accept, cancel, accept, accept, accept, accept):
            game.tap(button)
        assert (game.node("Knight").block, len(game.root.hand.cards)) == (10, 1)


def test_the_foe_makes_the_move_that_it_showed_and_block_softens_it(scene: SceneLoader) -> None:
    game = fight(scene, "button", health=20)
    assert "6 damage" in game.node("Foe/Plan/Bubble/Rows/Effects").get_parsed_text()
    drag(game, "button", "Knight")
    end_turn(game)
    assert (game.node("Knight").health, game.root.acorns) == (19, 3)


def test_poison_weakens_each_turn_and_strength_adds_to_damage(scene: SceneLoader) -> None:
    game = fight(scene, "nettle", "chili", "needle")
    foe = game.node("Foe")
    drag(game, "nettle", "Foe")
    drag(game, "chili", "Knight")
    drag(game, "needle", "Foe")
    end_turn(game)
    assert (foe.max_health - foe.health, foe.poison) == (5 + 2 + 4, 3)


def test_a_beaten_foe_earns_a_new_card_and_the_journey_is_saved(scene: SceneLoader) -> None:
    game = fight(scene, "needle")
    game.node("Foe").health = 1
    drag(game, "needle", "Foe")
    game.run_for(2.2)
    reward = game.node("Choices/Hand").cards[0]
    game.drag(reward, "Knight")
    assert game.tree.saves.get("deck", []) == ["cards/needle.yaml", reward.file]
    assert game.tree.saves.get("foes_beaten", 0) == 1


def test_continue_goes_back_to_the_camp_where_a_nap_heals_once(scene: SceneLoader) -> None:
    game = scene("title", saves={"place": "camp", "foes_beaten": 1, "health": 5})
    game.tap("enter")
    game.run_for(1)
    game.click("Choices/Nap")
    game.tap("enter")
    game.run_for(1)
    assert (game.node("Foe/Title").text, game.node("Knight").health) == ("Cross Wasp", 15)


def test_running_out_of_health_ends_the_journey(scene: SceneLoader) -> None:
    game = fight(scene, "needle", health=1)
    end_turn(game)
    game.run_until(lambda: game.tree.current_scene_path == "defeat", timeout=1)


def test_german_shows_at_once_and_names_every_card_and_foe(scene: SceneLoader) -> None:
    game = fight(scene, "needle")
    game.tap("escape")
    game.tree.locale = "de"
    game.step()
    assert "5 Schaden" in game.root.hand.cards[0].get_node("Face/Effects").get_parsed_text()
    resources = game.tree.resources
    for folder, kind in (("cards", CardData), ("foes", FoeData)):
        for file in resources.list_assets(folder):
            title = resources.load_asset(kind, file).title
            assert game.tree.tr(title) != title, f"de.po has no translation of {title}"


def test_the_bot_beats_the_last_foe_and_the_win_is_counted(scene: SceneLoader) -> None:
    deck = ["cards/pea.yaml"] * 3 + ["cards/match.yaml"]
    game = scene("title", autoplay=True, saves={"place": "battle", "foes_beaten": 3, "deck": deck})
    game.run_until(lambda: game.tree.current_scene_path == "victory", timeout=15)
    game.run_for(1)
    assert (game.tree.current_scene_path, game.tree.saves.get("wins", 0)) == ("victory", 1)
