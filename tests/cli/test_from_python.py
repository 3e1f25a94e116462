import pytest

import showdown

SCRIPT = (
    "from showdown import Node\nclass A(Node):\n status: int = 0\n def _ready(self): self.get_tree().quit(self.status)"
)


def test_it_plays_a_scene_and_gives_its_exit_status(project):
    folder = project({"scenes/a.yaml": "script: a.py", "scenes/b.yaml": "type: Node", "scripts/a.py": SCRIPT})
    assert showdown.run(folder, scene="a", headless=True, mute=False, set=[".:status=3"]) == 3
    assert showdown.run(folder, "b", headless=True, frames=0) == 0


def test_faults_are_raised_for_the_debugger_to_stop_at(project):
    folder = project({"scenes/a.yaml": "script: a.py", "scripts/a.py": SCRIPT.replace("self.status", "1 / 0")})
    with pytest.raises(showdown.ScriptError) as raised:
        showdown.run(folder, "a", headless=True)
    assert isinstance(raised.value.__cause__, ZeroDivisionError)
    with pytest.raises(ValueError, match="--headless"):
        showdown.run(folder, headles=True)
