import pytest

from scripts.mog.player import Player
from showdown import ShowdownError, Timer
from support import write_files


def test_a_third_party_project_needs_no_set_up_and_nothing_leaks_between_tests(pytester, data_folder):
    write_files(pytester.path, {
        "scenes/ball.yaml": "script: ball.py",
        "scripts/ball.py": "from showdown import Node\nclass Ball(Node):\n    marks: list[int] = []",
        "tests/test_ball.py": """
            import pytest
            from scripts.ball import Ball
            from showdown import data_folder

            @pytest.mark.parametrize("again", range(2))
            def test_ball(scene, again):
                game = scene("ball")
                assert isinstance(game.root, Ball)
                assert (game.root.marks, game.tree.saves.get("best", 0), game.tree.paused) == ([], 0, False)
                game.root.marks.append(1)
                game.tree.saves.set("best", 1)
                game.tree.paused = True
                data_folder().mkdir()
        """,
    })  # fmt: skip
    pytester.runpytest_subprocess("-p", "no:hypothesispytest").assert_outcomes(passed=2)
    assert not data_folder.exists()


def test_one_node_runs_with_its_games_actions_and_autoloads(scene):
    game = scene(Player, x=100, speed=60)
    game.press("right")
    game.run_for(1)
    assert game.root.x == pytest.approx(160)
    assert game.node("/root/State").lives == 3


def test_run_until_returns_the_time_taken_or_fails(scene):
    game = scene(Timer(wait_time=0.5, one_shot=True, autostart=True))
    assert game.run_until(game.root.is_stopped) == 0.5
    with pytest.raises(AssertionError, match="after 1 seconds"):
        game.run_until(lambda: False, timeout=1)


def test_pressing_something_unknown_is_an_error(scene):
    with pytest.raises(ShowdownError, match="did you mean 'pause'"):
        scene("mog/player").press("paus")


def test_a_scripts_error_is_not_buried_under_the_engines_frames(pytester):
    files = {
        "scenes/main.yaml": "script: main.py",
        "scripts/main.py": "from showdown import Node\nclass Main(Node):\n    def _process(self, _):\n        1 / 0",
        "test_game.py": "def test_it(scene):\n    scene('main').step()",
    }
    write_files(pytester.path, files)
    printed = pytester.runpytest_subprocess("-p", "no:hypothesispytest", "--tb=short").stdout.str()
    assert "scripts/main.py:4" in printed and "test_game.py:2" in printed and "in tick" not in printed
