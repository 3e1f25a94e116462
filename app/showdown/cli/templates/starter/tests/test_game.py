from showdown.testing import SceneLoader


def test_flying_into_the_star_scores_and_chimes(scene: SceneLoader) -> None:
    game = scene("main")
    game.press("right")
    game.run_until(lambda: game.root.score == 1, timeout=3)
    assert game.node("Score").text == "Stars: 1"
    assert game.sounds == ["chime.yaml"]
