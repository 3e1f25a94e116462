"""Pictures of a tree, with no window."""

from __future__ import annotations

from typing import TYPE_CHECKING

import PIL.Image

from showdown.backends.pyglet.context import use_offscreen_context
from showdown.tree.tree import SceneTree, Service

if TYPE_CHECKING:
    from showdown.render.renderer import Renderer


class Offscreen(Service):
    """A tree's renderer, kept between screenshots and released with the tree."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        use_offscreen_context()
        from showdown.render.renderer import Renderer

        self.renderer: Renderer = Renderer(tree)

    def _close(self) -> None:
        self.renderer.close()


def screenshot(tree: SceneTree, scale: float = 1.0) -> PIL.Image.Image:
    """The tree as a window would show it."""
    return tree._service(Offscreen).renderer.capture(scale)
