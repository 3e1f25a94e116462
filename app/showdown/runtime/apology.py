"""Tells a player why their game has stopped. They may have no console to read it in."""

from __future__ import annotations

import ctypes
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path

import click

from showdown.backends.pyglet.window import Window
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.nodes import Button, Label
from showdown.resources.settings import GameSettings
from showdown.runtime.offscreen import make_renderer
from showdown.tree.clock import TICK
from showdown.tree.node import SceneTree

_SIZE, _MARGIN, _BUTTON = Vector2(720.0, 380.0), 28.0, Vector2(190.0, 44.0)
_LONGEST_LINE = 200


def apology_tree(title: str, message: str, folder: Path) -> SceneTree:
    tree = SceneTree(GameSettings(title=title, size=_SIZE, background=Color.of("#1B1834")))
    heading, *rest = (line[:_LONGEST_LINE] for line in message.splitlines())
    width, row = _SIZE.x - 2 * _MARGIN, _SIZE.y - _MARGIN - _BUTTON.y
    tree.root.add_child(
        Label(text=heading, position=(_MARGIN, _MARGIN), size=(width, 0), font_size=26, shrink_to_fit=True)
    )
    tree.root.add_child(
        Label(text="\n".join(rest), position=(_MARGIN, 58), size=(width, 0), font_size=17, autowrap=True)
    )
    show = tree.root.add_child(Button(text="Show the files", position=(_MARGIN, row), size=_BUTTON, font_size=18))
    close = tree.root.add_child(
        Button(text="Close", position=(_SIZE.x - _MARGIN - _BUTTON.x, row), size=_BUTTON, font_size=18)
    )
    show.visible = folder.is_dir()
    show.pressed.connect(lambda: click.launch(str(folder)))
    close.pressed.connect(lambda: tree.quit())
    # Not at once, or the key that the player was just pressing would close it unread.
    tree.create_timer(1.0).timeout.connect(close.grab_focus)
    return tree


def show_apology(title: str, message: str, folder: Path, most_frames: int | None) -> None:
    """In a window of the engine's or, if having no OpenGL is the fault, in one of the system's."""
    try:
        with closing(tree := apology_tree(title, message, folder)), closing(window := Window(tree.settings)):
            renderer = make_renderer(tree)
            for _ in islice(count(), most_frames):
                for event in window.poll():
                    tree.input.parse_input_event(event)
                tree.tick()
                if window.closed or tree.exit_code is not None:
                    break
                window.draw(renderer, 1.0)
                window.flip()
                time.sleep(TICK)
    except ShowdownError:
        if most_frames is None:
            _system_alert(title, message)


def _system_alert(title: str, message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, title, 0x10)  # With the icon for an error.
    elif sys.platform == "darwin":
        script = "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv)", "-e", "end run"
        with suppress(OSError):
            subprocess.run(["osascript", *script, "--", title, message], check=False)
