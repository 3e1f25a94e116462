"""What Node2D and CanvasLayer share: a slot in the canvas, visibility and colour."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from showdown.canvas.canvas import ALPHA, BLANK_ROW, RED, VISIBLE, Canvas
from showdown.canvas.commands import Paint
from showdown.math.color import Color, ColorLike
from showdown.tree.node import Node
from showdown.tree.resources import Resources
from showdown.tree.tree import SceneTree


class CanvasNode(Node):
    """Base of the nodes that can be seen, or that move what can."""

    __slots__ = ("_canvas", "_row", "_slot")

    _paints: ClassVar[bool] = False

    def __init__(self, **properties: Any) -> None:
        # An array of its own outside the tree, and a view into Canvas.rows inside it.
        self._row: Any = BLANK_ROW[:]
        self._slot = 0
        self._canvas: Canvas | None = None
        super().__init__()

    @property
    def visible(self) -> bool:
        """Hiding a node hides its children. It changes nothing else: sensors go on sensing."""
        return bool(self._row[VISIBLE])

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._row[VISIBLE] = 1.0 if visible else 0.0

    @property
    def modulate(self) -> Color:
        """Multiplies the colours of this node and its children."""
        return Color(*self._row[RED : ALPHA + 1])

    @modulate.setter
    def modulate(self, color: ColorLike) -> None:
        for column, channel in enumerate(Color.of(color), RED):
            self._row[column] = channel

    @property
    def alpha(self) -> float:
        """The opacity of `modulate`."""
        return float(self._row[ALPHA])

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self._row[ALPHA] = alpha

    def show(self) -> None:
        """Set `visible`."""
        self.visible = True

    def hide(self) -> None:
        """Clear `visible`."""
        self.visible = False

    def is_visible_in_tree(self) -> bool:
        """Whether this node and each one that it inherits visibility from is visible."""
        above = self._tint_parent()
        return self.visible and (above is None or above.is_visible_in_tree())

    def queue_redraw(self) -> None:
        """Have the renderer look at this node afresh. Properties do this themselves."""
        if self._canvas is not None and self._paints:
            self._canvas.stale[self] = None

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        return ()

    def _tint_parent(self) -> CanvasNode | None:
        return None

    def _link(self, canvas: Canvas) -> tuple[int, ...]:
        raise NotImplementedError

    def _relink(self) -> None:
        if (canvas := self._canvas) is not None:
            canvas.link(self._slot, self._link(canvas))

    def _attach(self, tree: SceneTree) -> None:
        self._canvas = canvas = tree._service(Canvas)
        canvas.claim(self)
        canvas.link(self._slot, self._link(canvas))
        if self._paints:
            canvas.painters.add(self._slot)
            canvas.stale[self] = None

    def _detach(self, tree: SceneTree) -> None:
        assert self._canvas is not None
        self._canvas.release(self)
        self._canvas = None

    def _reordered(self, tree: SceneTree) -> None:
        if self._paints:
            canvas = tree._service(Canvas)
            canvas.painters.discard(self._slot)
            canvas.painters.add(self._slot)
            canvas.layout_version += 1
