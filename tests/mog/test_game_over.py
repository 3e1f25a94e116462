import pytest

from showdown import Color
from support import REPOSITORY

SCENES = sorted(
    file.relative_to(REPOSITORY / "scenes").as_posix()
    for file in (REPOSITORY / "scenes/mog").rglob("*.yaml")
    if file.name != "game.yaml"
)


@pytest.mark.parametrize(
    ("score", "text", "color"), [(21, "YOU MOGGED HIM!", "#FFD700"), (20, "YOU GOT MOGGED!", "#FF1493")]
)
def test_a_score_over_20_wins(scene, score, text, color):
    result = scene("mog/game_over", set=[f"/root/State:score={score}"]).node("Result")
    assert (result.text, result.color) == (text, Color.of(color))


def test_the_panel_shows_the_runs_figures_and_the_saved_best(scene):
    figures = ["/root/State:score=7", "/root/State:mog_level=1", "/root/State:best_combo=4"]
    game = scene("mog/game_over", set=figures, saves={"best_score": 30})
    assert [game.node(f"Panel/{name}").text for name in ("Score", "Best", "Level", "Combo")] == [
        "7",
        "30",
        "1",
        "4",
    ]


@pytest.mark.parametrize("control", ["click", "enter", "space", "pad_a"])
def test_play_again_fades_for_350_ms_into_a_clean_run(scene, arena, control):
    arena.catch(7)
    for _ in range(3):
        arena.hit()
    arena.run_until(lambda: arena.root.name == "GameOver")
    arena.run_for(1)
    restarts = arena.watch(arena.events.game_restarted)
    for _ in range(2):
        arena.click("PlayAgain") if control == "click" else arena.tap(control)
    arena.step(12)
    assert arena.tree.screen.fade_color.a == pytest.approx(14 / 21)
    assert arena.run_until(lambda: arena.root.name == "Arena") == pytest.approx(7 / 60)
    assert (len(restarts), arena.tree.screen.fade_color.a) == (1, 0)
    assert (
        arena.dump()["nodes"]["/root/State"]
        == scene("mog/arena", saves={"best_score": 12}).dump()["nodes"]["/root/State"]
    )


@pytest.mark.parametrize("name", SCENES)
def test_every_scene_runs_alone_without_a_warning(cli, name):
    outcome = cli("--scene", name, "--headless", "--frames", 90, "--dump", "-")
    assert outcome.nodes and outcome.err == ""
