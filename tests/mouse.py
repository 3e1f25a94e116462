"""Works the inspector of a 640 by 360 game in a real window, at the top left of the display."""

import time

from support import focus_window, wait_for, xdotool

GAME_TOP = 88
_BEAT = 0.25  # The panels are brought up to date ten times a second.


def open_inspector(title):
    xdotool("windowmove", "--sync", window := focus_window(title), 0, 0)
    wait_for(lambda: "1040x600" in xdotool("getwindowgeometry", window))
    time.sleep(4 * _BEAT)


def act(*arguments):
    xdotool(*arguments)
    time.sleep(_BEAT)


def click(x, y):
    act("mousemove", x, y, "click", 1)


def enter(text):
    act("type", "--", text)
    act("key", "Return")


def drag(start, end, steps=4):
    act("mousemove", *start, "mousedown", 1)
    for step in range(1, steps + 1):
        xdotool("mousemove", *(round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True)))
        time.sleep(0.04)
    act("mouseup", 1)


def field(row, part=0):
    """The middle of a row's first or second box."""
    return 830 + 104 * part, 296 + 24 * row


def fill(row, text, part=0):
    click(*field(row, part))
    enter(text)


def select(name):
    act("key", "ctrl+f")
    enter(name)


def add(what):
    act("key", "ctrl+a")
    enter(what)


def loop_a_jump(run_up):
    act("key", "F9")
    xdotool("keydown", "Right", "sleep", run_up, "key", "space", "sleep", 1.1, "keyup", "Right", "sleep", 0.2)
    act("key", "F9")
