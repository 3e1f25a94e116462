"""The keyboard in a real window, on a display of the test's own. Needs Xvfb and xdotool."""

import subprocess
import time

import pytest

from support import require, running

FILES = {
    "scenes/game.yaml": "{main: main, title: Keys, size: [160, 120], actions: {d: [d], one: ['1'], slash: [slash]}}",
    "scenes/main.yaml": "script: main.py",
    "scripts/main.py": """
        from showdown import Node

        class Main(Node):
            def _process(self, delta):
                held = [name for name in ("d", "one", "slash") if self.get_tree().input.is_action_pressed(name)]
                print(*held)
    """,
}


class Window:
    """A game that prints, each tick, the actions that are held."""

    def __init__(self, env, log):
        self.env, self.log = env, log
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Keys$").split()[0]
        self.root = self.xdotool("search", "--maxdepth", "0", "--name", "").split()[0]
        self.do("mousemove 1500 1100")
        self.focus()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.env, text=True, capture_output=True, timeout=20).stdout

    def do(self, *commands):
        """Send each xdotool command, and let the game see it. Gives the actions held after the last."""
        for command in commands:
            self.xdotool(*command.split())
            self.wait(12)
        return self.log.read_text().split("\n")[-2].split()

    def wait(self, ticks):
        goal, deadline = self.log.read_text().count("\n") + ticks, time.monotonic() + 20
        while self.log.read_text().count("\n") < goal:
            assert time.monotonic() < deadline, "the game has stopped"
            time.sleep(0.02)

    def focus(self):
        return self.do(f"windowfocus {self.id}")

    def unfocus(self):
        return self.do(f"windowfocus {self.root}")


@pytest.fixture
def window(display, workshop, tmp_path):
    log = tmp_path / "held.txt"
    with (
        log.open("w") as out,
        running(workshop.command("--mute"), cwd=workshop.write(FILES), env=workshop.env, stdout=out),
    ):
        yield Window(workshop.env, log)


# X key codes, so that xdotool adds no modifiers of its own.
SHIFT, D, ONE, SLASH = 50, 40, 10, 61


@pytest.mark.parametrize(("key", "action"), [(D, "d"), (ONE, "one")], ids=["d", "1"])
@pytest.mark.slow
def test_a_key_pressed_while_shift_is_held_counts(window, key, action):
    assert window.do(f"keydown {key}") == [action] and window.do(f"keyup {key}") == []
    assert window.do(f"keydown {SHIFT}", f"keydown {key}") == [action]


@pytest.mark.parametrize(("key", "action"), [(D, "d"), (SLASH, "slash")], ids=["d", "slash"])
@pytest.mark.sampled(2)
def test_a_key_is_released_if_shift_went_down_in_between(window, key, action):
    assert window.do(f"keydown {key}") == [action]
    assert window.do(f"keydown {SHIFT}", f"keyup {key}", f"keyup {SHIFT}") == []


@pytest.mark.slow
def test_a_key_still_held_when_the_focus_returns_counts(window):
    assert window.do(f"keydown {D}") == ["d"] and window.unfocus() == []
    window.focus()
    window.wait(60)
    assert window.do() == ["d"]


@pytest.mark.slow
def test_a_key_released_in_another_window_works_at_its_next_press(window):
    assert window.do(f"keydown {D}") == ["d"] and window.unfocus() == []
    window.do(f"keyup {D}")
    window.focus()
    assert window.do(f"keydown {D}") == ["d"]


@pytest.mark.parametrize(
    ("layout", "key", "action"), [("ru", D, "d"), ("fr", ONE, "one"), ("us -variant dvorak", 43, "d")]
)
@pytest.mark.slow
def test_a_key_goes_by_its_plain_character_or_else_by_its_place(window, layout, key, action):
    require("setxkbmap")
    window.do("key 50")  # The test keyboard takes its layout when it is first used.
    subprocess.run(["setxkbmap", *layout.split()], check=True)
    assert window.do(f"keydown {key}") == [action] and window.do(f"keyup {key}") == []
