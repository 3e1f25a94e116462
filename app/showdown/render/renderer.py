"""Draws a tree through a back end, in a few batches however many nodes there are."""

from __future__ import annotations

import numpy as np
import PIL.Image

from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.render.backend import Backend, View
from showdown.render.batches import QUAD_PROGRAMS, Batch, find_backdrop, find_batches
from showdown.render.frame import Frame
from showdown.render.letterbox import Letterbox
from showdown.render.sight import Sight
from showdown.tree.node import SceneTree


class Renderer:
    """Keeps what has been rasterised from frame to frame, and from one tree of a project to the next."""

    def __init__(self, tree: SceneTree, backend: Backend) -> None:
        self.backend = backend
        self.frame = Frame(tree, backend.max_texture_side)

    def show(self, tree: SceneTree) -> None:
        """Draw this tree from now on."""
        if tree is not self.frame.tree:
            self.frame = self.frame.carry_on_with(tree)

    @np.errstate(all="ignore")  # A node at NaN or infinity is simply not seen.
    def prepare(self, density: float, progress: float = 1.0) -> None:
        """All of a frame's work short of rasterising it."""
        self.frame.prepare(density, progress)
        self.backend.upload(self.frame)

    @np.errstate(all="ignore")
    def draw(
        self, box: Letterbox, progress: float = 1.0, *, density: float = 0.0, clear: bool = True, fills: bool = False
    ) -> None:
        """Draw into a box, which `fills` the target or not. Without a `density`, art is rasterised for the box."""
        tree = self.frame.tree
        self.prepare(density or box.width / tree.size.x, progress)
        for inset in self.frame.insets:
            self._draw_inset(inset)
        backdrop = find_backdrop(self.frame, box.width, box.height)
        if clear and not (fills and backdrop):
            self.backend.clear(box, Color.BLACK if backdrop else tree.settings.background)
        if backdrop is not None:
            self.backend.copy_backdrop(backdrop, box)
        batches = find_batches(self.frame, len(backdrop.corners) if backdrop else 0, box.width / tree.size.x)
        overlay = tree.screen.overlay()
        self.backend.draw(batches, View(box, tree.size, tree.time), overlay if any(overlay) else None)

    def _draw_inset(self, inset: Sight) -> None:
        assert inset.viewport is not None
        tree, regions = self.frame.tree, self.frame.atlas.live[inset.viewport.__art__.serial]
        width, height = max((int(right - left), int(bottom - top)) for left, top, right, bottom in regions)
        background = Color(0, 0, 0, 0) if inset.viewport.transparent_bg else tree.settings.background.with_alpha(1)
        view = View(Letterbox(0, 0, width, height), inset.size, tree.time)
        self.backend.draw_inset(inset, find_batches(inset, 0, width / inset.size.x), view, background, regions)
        if inset is self.frame.insets[-1]:
            self.backend.upload(self.frame)

    def warm_up(self, box: Letterbox) -> None:
        """Draw a frame to throw away. Drivers compile a shader on its first use, which would be a hitch."""
        self.draw(box)
        tree, length = self.frame.tree, min(1, len(self.frame.quads))
        batches = [Batch(0, length, program) for program in QUAD_PROGRAMS]
        for material in self.frame.materials.in_use:
            if material.shader:
                batches.append(Batch(0, length, "effect" if material.shader.is_effect else "any", material, opacity=0))
        self.backend.draw(batches, View(box, tree.size, tree.time), (0.0,) * 4)

    def capture(self, scale: float = 1.0) -> PIL.Image.Image:
        """The tree as it is now, at `scale` pixels to a unit."""
        if not 0 < max(self.frame.tree.size) * scale <= (most := self.backend.max_texture_side):
            raise ShowdownError(f"a picture of the screen has from 1 to {most:,} pixels a side")
        box = Letterbox(0, 0, *(max(1, round(side * scale)) for side in self.frame.tree.size))
        return self.backend.capture(box, lambda: self.draw(box))
