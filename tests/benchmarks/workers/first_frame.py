"""Exits once a first frame is on the screen: `first_frame.py showdown|pyglet`."""

import os
import sys


def leave():
    from pyglet import gl

    gl.glFinish()
    os._exit(0)


if sys.argv[1] == "pyglet":
    import pyglet

    window = pyglet.window.Window(540, 960)
    window.clear()
    window.flip()
    leave()

from showdown.backends.pyglet.window import Window  # noqa: E402
from showdown.cli import main  # noqa: E402 - or pyglet would be timed with it

flip = Window.flip
Window.flip = lambda window: (flip(window), leave())
sys.argv[1:] = ["--scene", "mog"]
main()
