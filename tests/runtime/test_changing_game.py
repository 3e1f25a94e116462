import datetime
import json

import pytest

from showdown.runtime.replay import Replay
from showdown.scene.launch import Launch

FILES = {
    "scenes/game.yaml": "{main: menu, commands: {other: other/main.yaml}}",
    "scenes/menu.yaml": "script: menu.py",
    "scenes/other/game.yaml": "{main: other/main, size: [100, 50], title: Other, autoload: {Extra: other/extra}}",
    "scenes/other/main.yaml": "type: Node2D",
    "scenes/other/extra.yaml": "type: Node",
    "scripts/menu.py": """
        from showdown import Node

        class Menu(Node):
            target: str = "other"

            def _process(self, delta):
                if self.get_tree().ticks == 3:
                    self.get_tree().change_game(self.target)
        """,
}


def test_another_game_starts_with_its_own_settings_and_the_frames_that_are_left(project, cli):
    project(FILES)
    dump = json.loads(cli("--headless", "--frames", 10, "--set", ".:target=other", "--record", "a", "--dump", "-").out)
    assert (dump["scene"], dump["tick"], "/root/Extra" in dump["nodes"]) == ("other/main", 7, True)
    assert json.loads(cli("--replay", "a", "--headless", "--dump", "-").out) == dump


def test_a_game_that_is_not_there_is_an_error_at_the_call(project, cli):
    project(FILES)
    outcome = cli("--headless", "--frames", 10, "--set", ".:target=othr")
    assert outcome.status == 1 and "menu.py" in outcome.err and "no scene 'othr'" in outcome.err


def test_a_command_may_name_a_scene_and_takes_the_flags_of_run(project, cli):
    project(FILES)
    assert "/root/Extra" in cli("other", "--headless", "--frames", 1, "--dump", "-").nodes
    project({"scenes/game.yaml": "commands:\n  other: other/mane.yaml"})
    assert "game.yaml:2:10: no scene 'other/mane.yaml'" in cli("check").err


def test_a_replay_keeps_its_date(scene, tmp_path):
    Replay(Launch("mog/state", today="2027-02-28"), {}).write(tmp_path / "a")
    assert scene.replay(tmp_path / "a").tree.today == datetime.date(2027, 2, 28)
    assert scene("mog/state").tree.today == datetime.date(2000, 1, 1)
    (tmp_path / "a").write_text((tmp_path / "a").read_text().replace("02-28", "02-30"))
    with pytest.raises(Exception, match="date is not one"):
        scene.replay(tmp_path / "a")
