"""Which control the keyboard and gamepads act on, and the dialogs that keep it to themselves."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import islice, takewhile
from typing import Any

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.nodes.ui.placed import Layout
from showdown.nodes.ui.responder import Responder, is_live, screen_center
from showdown.tree.membership import lineage, tree_order
from showdown.tree.node import Node, SceneTree
from showdown.tree.service import Service

_DIRECTIONS = {"ui_left": Vector2.LEFT, "ui_right": Vector2.RIGHT, "ui_up": Vector2.UP, "ui_down": Vector2.DOWN}


class Focus(Service):
    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.holder: Responder | None = None
        self.modals: dict[Responder, Responder | None] = {}  # Each open dialog, and what had the focus before it.
        self.waiting: dict[Responder, None] = {}  # Those with `autofocus` that were out of reach when they began.
        self._lost: tuple[Vector2, list[Node]] = Vector2.ZERO, []  # Where a freed holder was, and what it was in.

    @property
    def modal(self) -> Responder | None:
        return next(reversed(self.modals), None)

    def is_within_reach(self, control: Responder) -> bool:
        return is_live(control) and (not self.modals or self.modal in lineage(control))

    def give_to(self, control: Responder | None) -> None:
        previous, self.holder, self._lost = self.holder, control, (Vector2.ZERO, [])
        if previous is not control:
            if previous is not None:
                previous.__focus__(False)
            if control is not None and control is self.holder:
                control.__focus__(True)

    @property
    def is_in_use(self) -> bool:
        return self.holder is not None and self.is_within_reach(self.holder)

    def offer_to(self, control: Responder) -> None:
        if self.is_within_reach(control) or not (self.is_in_use or self.modals):
            self.give_to(control)
        else:
            self.waiting[control] = None

    def serve_waiting(self) -> None:
        if not self.is_in_use and (control := next(filter(self.is_within_reach, self.waiting), None)):
            del self.waiting[control]
            self.give_to(control)

    def forget(self, control: Responder) -> None:
        self.waiting.pop(control, None)
        if control is self.holder:
            lost = _whereabouts(control)
            self.give_to(None)
            self._lost = lost

    def resume(self, event: InputEvent) -> bool:
        """The holder was freed or hidden, so a move goes to the nearest control in the same containers."""
        if not any(map(event.is_action_pressed, (*_DIRECTIONS, "ui_focus_next"))):
            return False
        point, containers = self._lost if self.holder is None else _whereabouts(self.holder)
        for container in containers:
            if others := [each for each in self.candidates() if container.is_ancestor_of(each)]:
                self.give_to(min(others, key=lambda each: screen_center(each).distance_to(point)))
                return True
        return False

    def candidates(self) -> list[Responder]:
        """In tree order."""
        controls: Iterable[Any] = self.tree.service(Layout).controls
        able = (each for each in controls if each.__kept_focus_mode__ == "all" and not each.__is_disabled__())
        return sorted(filter(self.is_within_reach, able), key=tree_order)

    def close_modal(self, dialog: Responder) -> None:
        was_on_top, before = dialog is self.modal, self.modals.pop(dialog, None)
        for other, earlier in self.modals.items():
            if earlier is not None and dialog in lineage(earlier):
                self.modals[other] = before
        if was_on_top and (self.holder is None or dialog in lineage(self.holder)):
            self.give_to(before if before is not None and before.__layout__ is not None else None)

    def navigate(self, holder: Responder, event: InputEvent) -> bool:
        """Move the focus, if that is what the event asks for and there is somewhere to go."""
        direction = next((way for action, way in _DIRECTIONS.items() if event.is_action_pressed(action)), None)
        if direction is None and not event.is_action_pressed("ui_focus_next"):
            return False
        others = [each for each in self.candidates() if each is not holder]
        if direction is None:
            others.sort(key=lambda each: tree_order(each) < tree_order(holder))
            others = others[::-1] if is_key_down(self.tree, "shift") else others
        else:
            efforts = {each: _effort(holder, each, direction) for each in others}
            others = sorted((each for each in others if efforts[each] < math.inf), key=efforts.__getitem__)
        if others:
            self.give_to(others[0])
        return bool(others)


def _whereabouts(control: Responder) -> tuple[Vector2, list[Node]]:
    containers = takewhile(lambda each: each.__places_children__, islice(lineage(control), 1, None))
    return screen_center(control), list(containers)


def is_key_down(tree: SceneTree, name: str) -> bool:
    return any(event.kind == "key" and event.name == name for event in tree.input.__state__.held.values())


def _effort(start: Responder, end: Responder, direction: Vector2) -> float:
    """The way from one box to another's near side. Going sideways counts double, except along the wider of the two."""
    one, other = (each.get_screen_transform() * each.__focus_rect__() for each in (start, end))
    axis, gap, larger_by = int(direction.y != 0), other.get_center() - one.get_center(), (other.size - one.size) / 2
    if (ahead := gap.dot(direction)) <= abs(larger_by[axis]) + 1e-6:
        return math.inf
    return ahead - larger_by[axis] + 2 * max(0.0, abs(gap[1 - axis]) - abs(larger_by[1 - axis]))
