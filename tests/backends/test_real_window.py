"""MOG in a real window under Xvfb, played with xdotool and watched through screen captures alone."""

import json
import signal
import subprocess

import numpy as np
import pytest
from PIL import ImageGrab

from support import SHOWDOWN, focus_window, require, running, wait_for, xdotool

# Shakes land by the left wall and wigs by the right one, so that holding a key decides what he meets.
STAGED = [
    "PowerUps:area=[40, 500, 0, 0]", "PowerUps:interval=0.5", "PowerUps:shortest_interval=0.5",
    "Attacks:source=.", "Attacks:area=[500, 500, 0, 0]", "Attacks:drift=0", "Attacks:interval=0.6",
]  # fmt: skip


class Screen:
    """A window at the top left of the display, seen in the game's units."""

    def __init__(self, display, title):
        self.display, self.window = display, focus_window(title)
        xdotool("windowmove", "--sync", self.window, 0, 0)
        self.left, self.scale = 0, 1

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)
        self.scale = height / 960
        self.left = (width - 540 * self.scale) / 2

    def pixel_of(self, x, y):
        return round(self.left + x * self.scale), round(y * self.scale)

    def color_at(self, x, y):
        return np.array(ImageGrab.grab(xdisplay=self.display).getpixel(self.pixel_of(x, y)))

    def is_gold(self, x, y):
        red, green, blue = self.color_at(x, y)
        return red > 220 and green > 160 and red - blue > 100

    def hearts(self):
        return sum(red > 200 and green < 130 for red, green, _ in (self.color_at(x, 110) for x in (47, 89, 131)))


@pytest.mark.slow
def test_play_lose_resize_and_play_again(display, tmp_path, data_folder):
    command = [
        *SHOWDOWN,
        "--scene=mog/arena",
        "--seed",
        "1",
        "--dump",
        tmp_path / "end.json",
        *(f"--set={each}" for each in STAGED),
    ]
    with running(command) as game:
        screen = Screen(display, "MOG Showdown")
        wait_for(lambda: screen.hearts() == 3)

        xdotool("keydown", "Left")
        wait_for(lambda: screen.is_gold(408, 118))  # The mog bar has begun to fill.
        xdotool("keyup", "Left", "keydown", "d")
        wait_for(lambda: screen.hearts() == 2)
        wait_for(lambda: screen.is_gold(150, 808))  # PLAY AGAIN
        xdotool("keyup", "d")

        screen.resize(1000, 600)
        wait_for(lambda: screen.is_gold(150, 808) and not screen.color_at(-20, 400).any())
        xdotool("mousemove", *screen.pixel_of(150, 808), "click", 1)
        wait_for(lambda: screen.hearts() == 3)
        game.send_signal(signal.SIGINT)
        assert game.wait(20) == 0

    dump = json.loads((tmp_path / "end.json").read_text())
    state = dump["nodes"]["/root/State"]
    assert (dump["scene"], dump["nodes"]["/root/Arena/Player"]["x"]) == ("mog/arena", 270)
    assert [state[name] for name in ("lives", "score", "catches", "combo", "mog_progress")] == [3, 0, 0, 0, 0]
    assert json.loads((data_folder / "mog.json").read_text())["values"]["best_score"] == state["best_score"] > 0


def test_a_hidpi_display_gets_more_pixels_and_clicks_still_land(display, project):
    require("xrdb")
    subprocess.run(["xrdb", "-nocpp", "-merge"], input=b"Xft.dpi: 192\n", check=True)
    project({
        "scenes/game.yaml": "{title: Dense, size: [200, 100], main: quit}",
        "scenes/quit.yaml": "{script: quit.py, position: [150, 75], size: [50, 25], connect: {pressed: '.:leave'}}",
        "scripts/quit.py": "from showdown import Button\nclass Quit(Button):\n"
        " def leave(self): self.get_tree().quit(7)",
    })  # fmt: skip
    with running(SHOWDOWN) as game:
        screen = Screen(display, "Dense")
        assert "400x200" in xdotool("getwindowgeometry", screen.window)
        wait_for(lambda: screen.color_at(310, 160).any())
        assert not screen.color_at(296, 160).any()
        for size in ("1600x1200", "400x240"):  # The inspector's 800 by 600 units, and the least height of 120.
            xdotool("key", "F1")
            wait_for(lambda size=size: xdotool("getwindowgeometry", screen.window).endswith(f" {size}"))
        xdotool("mousemove", 310, 190, "click", 1)
        assert game.wait(20) == 7


@pytest.mark.slow
def test_a_window_that_opens_under_the_pointer_does_not_start_paused(display):
    xdotool("mousemove", 100, 100)
    dump = json.loads(subprocess.check_output([*SHOWDOWN, "--mute", "--frames", "10", "--dump", "-"]))
    assert not dump["nodes"]["/root/Arena/Pause"]["visible"]


def test_f11_asks_for_the_whole_screen_and_gives_it_back(display, project):
    project(
        {
            "scenes/game.yaml": "{title: Wide, size: [200, 100], main: a}",
            "scenes/a.yaml": "{type: ColorRect, size: [200, 100]}",
        }
    )
    with running(SHOWDOWN) as game:
        screen = Screen(display, "Wide")
        wait_for(lambda: screen.color_at(100, 50).all())
        xdotool("key", "F11")
        wait_for(lambda: screen.color_at(1590, 600).all() and not screen.color_at(100, 50).any())
        xdotool("key", "F11")
        wait_for(lambda: not screen.color_at(1590, 600).any())
        assert game.poll() is None


@pytest.mark.slow
def test_the_window_follows_the_games_size_and_widens_for_the_inspector_no_further_than_the_screen(display, project):
    settings = "{title: Sized, size: %s, main: a}"
    project({"scenes/game.yaml": settings % [200, 150], "scenes/a.yaml": "{type: ColorRect, size: [99, 99]}"})
    with running([*SHOWDOWN, "--watch"]):
        screen = Screen(display, "Sized")
        wait_for(lambda: screen.color_at(50, 50).all())

        def becomes(size):
            wait_for(lambda: xdotool("getwindowgeometry", screen.window).endswith(f" {size}"))

        xdotool("key", "F1")
        becomes("800x600")
        project({"scenes/game.yaml": settings % [1300, 200]})
        becomes("1600x600")
        xdotool("key", "F1")
        becomes("1300x200")
