"""One drag, by the mouse or by the focus."""

from __future__ import annotations

from collections.abc import Iterable
from types import MethodType
from typing import Any

from showdown.canvas.canvas_node import item_of
from showdown.canvas.floating import Floating
from showdown.core.vector import Vector2
from showdown.nodes.ui.picking import draw_order
from showdown.nodes.ui.responder import Responder, announce, is_live, local_point
from showdown.tree.membership import walk
from showdown.tree.signal import invoke

_GHOST_ALPHA = 0.8


def _ask(control: Responder, callback: str, *arguments: object) -> Any:
    answers: list[object] = []
    method = MethodType(getattr(type(control), callback), control)
    invoke(control, lambda: answers.append(method(*arguments)))
    return answers[0] if answers else None


class Drag:
    """A see-through copy of the source follows it. `start` and other points are on the screen."""

    def __init__(self, source: Responder, data: object, start: Vector2, by_mouse: bool) -> None:
        self.source, self.data, self.by_mouse, self._start = source, data, by_mouse, start
        canvas, self._ghosts = item_of(source).canvas, []
        shown = [node for node in walk(source) if node.__is_2d__ and node.__paints__ and node.is_visible_in_tree()]
        for node in sorted(shown, key=draw_order):
            self._ghosts.append((Floating(canvas, node.__drawing__, node), node.get_screen_transform()))

    @classmethod
    def begin(cls, sources: Iterable[object], start: Vector2, by_mouse: bool) -> Drag | None:
        """From the first of these that gives something."""
        for source in sources:
            if isinstance(source, Responder) and "_get_drag_data" in source.__callbacks__ and is_live(source):
                data = _ask(source, "_get_drag_data", local_point(source, start))
                if data is not None and source.__layout__ is not None:
                    return cls(source, data, start, by_mouse)
        return None

    def move_to(self, point: Vector2) -> None:
        x, y = point - self._start
        for ghost, origin in self._ghosts:
            ghost.place(origin._replace(ox=origin.ox + x, oy=origin.oy + y), _GHOST_ALPHA)

    def taker(self, targets: Iterable[object], point: Vector2) -> Responder | None:
        for each in targets:
            if not (isinstance(each, Responder) and "_drop_data" in each.__callbacks__ and is_live(each)):
                continue
            if _ask(each, "_can_drop_data", local_point(each, point), self.data):
                return each
        return None

    def end(self, taker: Responder | None, point: Vector2) -> None:
        for ghost, _ in self._ghosts:
            ghost.remove()
        if taker is not None:
            invoke(taker, MethodType(type(taker)._drop_data, taker), local_point(taker, point), self.data)
        announce(self.source, Responder.drop_finished, taker is not None)
