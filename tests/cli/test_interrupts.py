import json
import subprocess

import pytest

from support import SHOWDOWN


def run_until_interrupted(project, name, rest_of_tick):
    """The script sends the signal itself, so that it always comes in the middle of a tick."""
    script = f"""
        import signal, time
        from showdown import Node

        class A(Node):
            steps: int = 0

            def _process(self, delta):
                self.steps += 1
                signal.raise_signal(signal.{name})
                {rest_of_tick}
                self.steps += 1

            def _exit_tree(self):
                signal.raise_signal(signal.{name})
    """
    folder = project({"scenes/a.yaml": "script: a.py", "scripts/a.py": script})
    command = [*SHOWDOWN, "--headless", "--record", "a.replay", "--dump", "-"]
    done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr, json.loads((folder / "a.replay").read_text())["ticks"]) == (0, b"", 1)
    return json.loads(done.stdout)["nodes"]["/root/a"]["steps"]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_run_ends_after_a_whole_tick_however_often_it_is_told_to(project, name):
    assert run_until_interrupted(project, name, f"signal.raise_signal(signal.{name})") == 2


@pytest.mark.slow
def test_a_script_that_is_stuck_is_cut_off_and_the_outputs_are_still_written(project):
    assert run_until_interrupted(project, "SIGINT", "time.sleep(600)") == 1
