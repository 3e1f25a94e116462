"""Pictures of a tree, with no window."""

from __future__ import annotations

import PIL.Image

from showdown.backends.pyglet.context import use_offscreen_context
from showdown.render.renderer import Renderer
from showdown.tree.node import SceneTree
from showdown.tree.service import Service


def make_renderer(tree: SceneTree) -> Renderer:
    """One that draws in the current GL context."""
    from showdown.backends.gl.backend import GLBackend  # It cannot be imported until there is a context.

    return Renderer(tree, GLBackend())


class Offscreen(Service):
    """A tree's renderer, kept between screenshots and released with the tree."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        use_offscreen_context()
        self.renderer = make_renderer(tree)

    def close(self) -> None:
        self.renderer.backend.close()


def screenshot(tree: SceneTree, scale: float = 1.0) -> PIL.Image.Image:
    """The tree as a window would show it."""
    return tree.service(Offscreen).renderer.capture(scale)
